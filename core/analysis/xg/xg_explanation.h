#pragma once

#include "analysis/xg/xg_model.h"

namespace rondo {

/// Why a shot has its value: SHAP values of groups of features, in log-odds.
struct XgExplanation {
    struct Reason {
        QString title;  ///< "Distance"
        QString detail; ///< "11.2 m"
        double logOdds = 0;
        double before = 0; ///< the xG with the reasons above it
        double after = 0;
    };

    double typical = 0;          ///< the xG that it starts from
    double xg = 0;               ///< where it ends
    std::vector<Reason> reasons; ///< the weightiest first; none for a penalty, which has one constant
    /// For the player: how often such a shot goes in, and the weightiest reason for and against it, in plain words.
    QString sentence;
};

/// Splits the shot's xG among the groups of features. `situation` must have a place.
XgExplanation explainShot(const XgModel& model, const ShotSituation& situation);

/// "About 1 in 8 shots like this goes in", with no full stop.
QString chanceInWords(double xg);

/// The xG of a shot from each square metre in front of the goal, with the other players standing still.
struct XgSurface {
    static constexpr int depth = 40; ///< metres from the goal line
    static constexpr int width = 68;
    std::vector<double> xg; ///< rows from the goal line outwards, each from the shooter's left to right
};

XgSurface xgSurface(const XgModel& model, ShotSituation situation);

/// The SHAP values of one group of features over many shots.
struct FeatureImportance {
    QString title;
    double meanSize = 0;         ///< of the values
    std::vector<double> logOdds; ///< one a shot
    std::vector<double> levels;  ///< how high the group's main feature is in each: a rank from 0 to 1, or NaN
    QString highMeans;           ///< what a high level is: "far"
};

/// Explains up to `most` shots, spread evenly through `matches`. The group with the largest effect comes first.
std::vector<FeatureImportance> explainModel(const XgModel& model, const std::vector<MatchShots>& matches,
                                            std::size_t most = 500, const Progress& progress = {});

} // namespace rondo
