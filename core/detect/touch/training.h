#pragma once

#include "detect/evaluate/gold.h"
#include "detect/touch/judges.h"

namespace rondo::possession {

struct WeightedMatch : GoldMatch {
    double weight = 1;
    bool exactTimes = true;      ///< false where a person pressed a key for each event
    double unclearWeight = 0.25; ///< of an Unclear label as a lesson that the touch is no pass, shot or clearance
};

struct Schooling {
    std::uint64_t seed = 1;
    int rounds = 200;
    double mostRows = 100'000;    ///< of candidates that a judge learns from, which bounds the time for many matches
    const Judges* base = nullptr; ///< where given, its trees are kept and a few cautious ones are added
};

/// Trains each judge on what the ones before it make of the matches. Throws Error where there is nothing to learn.
Judges trainJudges(const std::vector<WeightedMatch>& matches, const Schooling& schooling, const Progress& progress);

} // namespace rondo::possession
