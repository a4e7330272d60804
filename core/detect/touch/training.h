#pragma once

#include "detect/evaluate/gold.h"
#include "detect/touch/classifiers.h"

namespace rondo::possession {

/// Real play counts this many times as much as the simulated play that it is trained beside.
constexpr double realPlayWeight = 2;

struct WeightedMatch : GoldMatch {
    double weight = 1;
    bool exactTimes = true;      ///< false where a person pressed a key for each event
    double unclearWeight = 0.25; ///< of an Unclear label as evidence that the touch is no pass, shot or clearance
};

struct TrainingPlan {
    std::uint64_t seed = 1;
    int rounds = 200;
    double mostRows = 100'000; ///< of candidates that a classifier learns from, which bounds the time for many matches
    const Classifiers* base = nullptr; ///< where given, its trees are kept and a few cautious ones are added
};

/// Trains all classifiers but those of shots and scorers in turn, each on the scores of those before it. Throws Error
/// where there is nothing to learn.
Classifiers trainClassifiers(const std::vector<WeightedMatch>& matches, const TrainingPlan& plan,
                             const Progress& progress);

} // namespace rondo::possession
