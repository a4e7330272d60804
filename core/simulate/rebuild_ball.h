#pragma once

#include "match/match.h"
#include "simulate/tracker.h"

namespace rondo {

enum class BallModel : std::uint8_t {
    Drawn,    ///< the ball runs straight between touches and sticks to whoever has it, as where a provider draws it
    Physical, ///< it rolls, flies and bounces, and is dribbled a little way from the feet
};

/// Returns a fully labelled match with its players' runs and events kept, but with the ball's path rebuilt between the
/// labelled touches and recorded by another tracker. This turns slow or drawn real data into training data of other
/// kinds.
Match withRebuiltBall(const Match& match, BallModel ballModel, const TrackerSettings& tracker, std::uint64_t seed);

} // namespace rondo
