#pragma once

#include "detect/touch/training.h"

namespace rondo::possession {

/// Short simulated matches that last `minutes` together, each as a different tracker would record it.
std::vector<WeightedMatch> simulatedLessons(int minutes, std::uint64_t seed, const Progress& progress);

/// A fully labelled real match, restaged as other trackers would have recorded it. The gold is left as it is.
std::vector<WeightedMatch> restagedLessons(const GoldMatch& real, std::uint64_t seed, const Progress& progress);

} // namespace rondo::possession
