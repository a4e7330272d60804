#pragma once

#include "detect/touch/stoppages.h"

namespace rondo::possession {

/// A period's play once its candidates are scored and its stoppages are known. It refers to all three.
struct DecodedPlay {
    DecodedPlay(const TrackedPlay& trackedPlay, const std::vector<Candidate>& scored,
                const std::vector<Stoppage>& decoded)
        : play(trackedPlay), candidates(scored), stoppages(decoded), touches(chooseTouches(scored)),
          reach(usualReach(trackedPlay, scored)) {}

    const TrackedPlay& play;
    const std::vector<Candidate>& candidates;
    const std::vector<Stoppage>& stoppages;
    std::vector<const Candidate*> touches; ///< the likeliest sequence, in live play or not
    double reach;                          ///< see usualReach()
};

} // namespace rondo::possession
