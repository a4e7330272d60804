#pragma once

#include "analysis/xg/ensemble.h"
#include "analysis/xg/shot_features.h"
#include "analysis/xg/xg_method.h"
#include "learn/calibration.h"
#include "learn/metrics.h"

namespace rondo {

/// What a model was trained on.
struct XgOrigin {
    std::size_t shots = 0; ///< without penalties
    std::size_t goals = 0;
    std::vector<std::uint32_t> matches; ///< their fingerprints, sorted
    QStringList competitions;
    QStringList credits;                 ///< and terms of use
    QString settings;                    ///< in words, as they were chosen
    std::size_t testShots = 0;           ///< of the matches that were held out; 0 where none were
    std::vector<CurvePoint> reliability; ///< on those: share scored against mean xG
};

/// Gives a shot its chance of being a goal. Usable from any thread.
struct XgModel {
    XgMethod method = XgMethod::Blend;
    ShotVocabulary vocabulary;
    std::vector<Ensemble> ensembles;
    std::optional<ScoreCalibration> calibration;
    double penaltyXg = 0.76;
    std::vector<float> references; ///< rows of medians, from poor chances to good ones, that explanations start from
    XgOrigin origin;

    /// In place of a path, it names the built-in model whose data is free for any use.
    static constexpr QLatin1String openName{"open"};

    /// Reads a model file. An empty path gives the default built-in model, and `openName` the other. Throws Error.
    static std::shared_ptr<const XgModel> load(const QString& path = {});
    void save(const QString& path) const;

    /// Returns each shot's xG, or NaN for one with no place. Many at once is far quicker than one at a time, and uses
    /// all cores.
    std::vector<double> predict(std::span<const ShotSituation> situations) const;
    double predict(const ShotSituation& situation) const { return predict({&situation, 1}).front(); }
    /// Returns the log-odds of a goal for each of `rows`, which are whole ShotRows, one after another.
    std::vector<float> logOdds(std::span<const float> rows) const;

    /// Whether its training shots had the other players' places, or a lead-up. If not, those change nothing.
    bool looksAtPlayers() const;
    bool looksAtLeadUp() const;
    bool trainedOn(const MatchShots& match) const;
    /// Describes the method and the training data, in two or three sentences.
    QString describe() const;
    /// Returns the credit that must go with its numbers wherever they are shown or exported. It is empty where its data
    /// asks for nothing.
    QString credit() const;
};

using XgModelPtr = std::shared_ptr<const XgModel>;

} // namespace rondo
