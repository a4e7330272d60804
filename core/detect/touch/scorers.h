#pragma once

#include "detect/touch/decoded_play.h"
#include "detect/touch/feature_rows.h"
#include "learn/boosted_trees.h"

namespace rondo::possession {

/// Returns the touch that scored by the rules alone, or null where it was more likely not seen. The goal is that of
/// `stoppage`; `before` is the stoppage before it, and may be null.
const Candidate* scorerByRules(const TrackedPlay& play, const std::vector<Candidate>& candidates,
                               const Stoppage& stoppage, const Stoppage* before);

/// The candidates that may have scored one goal, and a row of ScorerFeatures for each.
struct PossibleScorers {
    std::vector<const Candidate*> touches;
    FeatureRows rows;
};

/// `stoppage` is one of those of `decoded`, and has a goal.
PossibleScorers possibleScorers(const DecodedPlay& decoded, const Stoppage& stoppage);

/// Sets the touch and the scorer's chance of each goal in `stoppages`.
void nameScorers(const BoostedTrees& trees, const TrackedPlay& play, const std::vector<Candidate>& candidates,
                 std::vector<Stoppage>& stoppages);

} // namespace rondo::possession
