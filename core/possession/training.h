#pragma once

#include "evaluate/gold.h"
#include "possession/judges.h"

namespace rondo::possession {

struct WeightedMatch : GoldMatch {
    double weight = 1;
};

struct Schooling {
    std::uint64_t seed = 1;
    int rounds = 200;
    const Judges* base = nullptr; ///< where given, its trees are kept and a few cautious ones are added
};

/// Trains each judge on what the ones before it make of the matches. Throws Error where there is nothing to learn.
Judges trainJudges(const std::vector<WeightedMatch>& matches, const Schooling& schooling, const Progress& progress);

} // namespace rondo::possession
