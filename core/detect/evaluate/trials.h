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

/// Pools the counts of all trials. Only kinds with gold events have a row.
CountTable countsOf(const Trials& trials, const ScoreOptions& options = {});

struct ThresholdPoint {
    double threshold = 0;
    Counts counts;
};

/// Returns for each kind with gold events the counts as the threshold falls. Each point differs from the one before.
std::map<ScoredKind, std::vector<ThresholdPoint>> precisionRecallCurves(const Trials& trials,
                                                                        const ScoreOptions& options = {});

/// What was detected where the gold has each type; an absent type is no event.
using Confusion = std::map<std::pair<std::optional<EventType>, std::optional<EventType>>, int>;

/// Counts (gold, detected) pairs. A miss and a false alarm of another type by the same player are one confusion.
Confusion confusionOf(const Trials& trials, const ScoreOptions& options = {});

/// Returns the hits' timing errors in seconds, by kind.
std::map<ScoredKind, std::vector<double>> timingErrorsOf(const Trials& trials, const ScoreOptions& options = {});

/// Returns the share of the scored play, 0 to 1, that the detector was trained on.
double seenShareOf(const Trials& trials);
/// Returns a sentence that says how much of the scored play was trained on. It is empty where none was.
QString seenPlayWarning(const Trials& trials);

/// Returns the trials without the play that was trained on.
Trials unseenPartOf(Trials trials);

/// Returns the warnings on all trials' gold, each once.
QStringList goldWarnings(const Trials& trials);

/// Returns an object for each kind, with gold, hits, false, precision, recall, f1 and their intervals.
QJsonObject countsToJson(const CountTable& table);

} // namespace rondo
