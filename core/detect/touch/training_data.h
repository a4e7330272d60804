#pragma once

#include "detect/touch/training.h"

namespace rondo::possession {

/// Simulates short matches that last `minutes` together, each as a different tracker would record it.
std::vector<WeightedMatch> simulatedMatches(int minutes, std::uint64_t seed, const Progress& progress);

/// Returns 16 copies of a fully labelled match, as other trackers would have recorded it. The gold is left as it is.
std::vector<WeightedMatch> rebuiltMatches(const GoldMatch& real, std::uint64_t seed, const Progress& progress);

} // namespace rondo::possession
