#pragma once

#include "analysis/threat/threat_model.h"
#include "learn/metrics.h"
#include "match/counted_match.h"

namespace rondo {

/// What a team did with the ball at one place in open play.
struct ThreatStep {
    enum class Kind : std::uint8_t { Move, Loss, Miss, Goal };

    std::uint8_t from = 0; ///< see ThreatModel::cellOf()
    std::uint8_t to = 0;   ///< of a Move
    Kind kind = Kind::Loss;
    bool leadsToGoal = false; ///< by Moves alone
};

/// In order of time. A period gives none unless its events follow the play and hold no unreviewed detection.
std::vector<ThreatStep> threatSteps(const CountedMatch& match);

struct ThreatMatch {
    std::vector<ThreatStep> steps;
    QString id; ///< MatchSetup::id
    QString providerId;
    QStringList credits;
};

/// Treats both flanks alike. Throws Error where there are too few shots and goals for a value in each cell.
ThreatModel trainThreat(const std::vector<ThreatMatch>& matches);

/// How well a model that was trained without the held-out matches foretells their goals, from the cell of each step.
struct ThreatScores {
    std::size_t matches = 0;
    std::size_t steps = 0;
    ForecastScores model;
    ForecastScores inUse;
    ForecastScores baseRate;
    QString verdict;

    /// The scores and the verdict, in sentences.
    QStringList summary() const;
};

/// Throws Error where the matches do not divide into enough to train on and some to test on.
ThreatScores scoreThreat(std::vector<ThreatMatch> matches, const ThreatModel& inUse);

} // namespace rondo
