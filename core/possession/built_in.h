#pragma once

#include "possession/possession_model.h"

namespace rondo {

/// Trains as the built-in model was: on `real`, which must be fully labelled, on restagings of it as other trackers
/// would have recorded it, and on simulated matches. Only the stretches of its gold teach anything.
PossessionModel buildPossessionModel(const GoldMatch& real, const Progress& progress = {});

/// Cuts the gold into `folds` long blocks, and detects in each with a model that was built without it.
std::vector<Event> crossValidatedEvents(const GoldMatch& real, int folds, const Progress& progress = {});

/// The file in which the built-in model ships. Both throw Error.
PossessionModel readPossessionModel(const QString& path);
void writePossessionModel(const QString& path, const PossessionModel& model);

} // namespace rondo
