#pragma once

#include "detect/evaluate/seen_play.h"
#include "detect/touch/possession_model.h"

namespace rondo {

/// Trains as the built-in model was: on `real`, which must be fully labelled, on copies of it as other trackers
/// would have recorded it, and on simulated matches. Shots and scorers are learned from simulated ones alone. Only the
/// stretches of its gold are trained on.
PossessionModel buildPossessionModel(const GoldMatch& real, const Progress& progress = {});

/// Cuts the gold into `folds` long blocks, and detects in each with a model that was built without it.
std::vector<Event> crossValidatedEvents(const GoldMatch& real, int folds, const Progress& progress = {});

/// What the file of the built-in model holds.
struct ShippedModel {
    PossessionModel model;
    SeenPlay seen; ///< the real play that it learned from

    /// Reading and writing throw Error where the file cannot be used.
    static ShippedModel read(const QString& path);
    void write(const QString& path) const;

    static const ShippedModel& builtIn();
};

} // namespace rondo
