#pragma once

#include "detect/touch/training.h"
#include "simulate/simulate.h"

namespace rondo::possession {

/// The number of kinds of tracking that simulatedMatch() takes turns among.
constexpr std::size_t trackingKinds = 8;

/// Simulates the play of `settings` as a tracker of the kind `index` would record it, with faults drawn from `random`.
/// Kinds 1 and 5 are like broadcast tracking, 3 is drawn from labels, 7 is slow, and the others are optical at 25 Hz.
Match simulatedMatch(SimulationSettings settings, std::size_t index, Random& random);

/// Simulates short matches that last `minutes` together, each as a different tracker would record it.
std::vector<WeightedMatch> simulatedMatches(int minutes, std::uint64_t seed, const Progress& progress);

/// Returns 20 copies of a fully labelled match, as other trackers would have recorded it. The gold is left as it is.
std::vector<WeightedMatch> rebuiltMatches(const GoldMatch& real, std::uint64_t seed, const Progress& progress);

} // namespace rondo::possession
