#pragma once

#include "detect/evaluate/scoring.h"

#include <QJsonObject>

// What is learned from a detector's runs on one or more matches, pooled.
namespace rondo {

struct Trial {
    QString name; ///< of the match
    Gold gold;
    std::vector<Event> found;
    std::vector<Event> candidates; ///< the detections at a far lower threshold; empty where there is no such thing
    Stretches seen;                ///< the part of the gold's stretches that the detector was trained on
};

using Trials = std::vector<Trial>;

/// Only kinds with gold events have a row.
CountTable countsOf(const Trials& trials, const ScoreOptions& options = {});

struct ThresholdPoint {
    double threshold = 0;
    Counts counts;
};

/// For each kind with gold events, the counts as the least confidence falls; each point differs from the one before.
std::map<ScoredKind, std::vector<ThresholdPoint>> precisionRecallCurves(const Trials& trials,
                                                                        const ScoreOptions& options = {});

/// What was detected where the gold has each type; an absent type is no event.
using Confusion = std::map<std::pair<std::optional<EventType>, std::optional<EventType>>, int>;

/// Counts (gold, detected) pairs. A miss and a false alarm of another type by the same player are one confusion.
Confusion confusionOf(const Trials& trials, const ScoreOptions& options = {});

/// The hits' timing errors in seconds, by kind.
std::map<ScoredKind, std::vector<double>> timingErrorsOf(const Trials& trials, const ScoreOptions& options = {});

/// 0 to 1: how much of the scored play the detector was trained on.
double seenShareOf(const Trials& trials);
/// A sentence that says how much of the scored play was trained on; empty where none was.
QString seenPlayWarning(const Trials& trials);

/// Without the play that was trained on.
Trials unseenPartOf(Trials trials);

/// Those of each trial's gold, once each.
QStringList goldWarnings(const Trials& trials);

/// By kind: gold, hits, false, precision, recall, f1 and their intervals.
QJsonObject countsToJson(const CountTable& table);

} // namespace rondo
