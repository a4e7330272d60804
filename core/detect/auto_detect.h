#pragma once

#include "base/progress.h"
#include "match/counted_match.h"

// The one rule for when tracking is detected without being asked. The window, every command and the library follow it.

namespace rondo {

/// The tracked periods of whose play nothing is known: they have no labelled stretch, and no events but a club's own
/// codes, cards and substitutions. A period whose ball is never seen is not among them.
std::set<int> periodsToDetect(const Match& match);

/// Gives those periods their detections, in order. `modelPath` is empty for the built-in detector.
/// Returns whether there were any such periods.
bool detectIfNeeded(Match& match, const QString& modelPath = {}, const Progress& progress = {});

} // namespace rondo
