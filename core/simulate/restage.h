#pragma once

#include "match/match.h"
#include "simulate/tracker.h"

namespace rondo {

enum class Staging : std::uint8_t {
    Drawn,    ///< the ball runs straight between touches and sticks to whoever has it, as where a provider draws it
    Physical, ///< it rolls, flies and bounces, and is dribbled a little way from the feet
};

/// A fully labelled match with the same players' runs and events, but with the ball's path rebuilt between the labelled
/// touches and recorded by another tracker. This turns slow or drawn real data into training data of other kinds.
Match restageMatch(const Match& match, Staging staging, const TrackerSettings& tracker, std::uint64_t seed);

/// The match with its own ball and players, as another tracker would have recorded them.
Match observeMatch(const Match& match, const TrackerSettings& tracker, std::uint64_t seed);

} // namespace rondo
