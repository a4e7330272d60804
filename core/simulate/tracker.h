#pragma once

#include "base/random.h"
#include "match/tracking.h"

namespace rondo {

/// What a tracker reports for the ball while play is stopped.
enum class DeadBall : std::uint8_t { Followed, Frozen, Absent };

struct TrackerSettings {
    double rate = 25;    ///< frames a second, 1 to 100
    double noise = 1;    ///< 0 is exact; 1 is like the DFL's optical tracking; about 3 is like broadcast tracking
    double dropouts = 0; ///< the share of time for which the ball is lost, 0 to 0.5
    double blur = 0;     ///< seconds over which the ball's path is averaged, as some providers do
    bool height = true;
    bool status = true;
    bool broadcast = false; ///< players far from the ball are out of the picture
    DeadBall deadBall = DeadBall::Followed;
};

/// `truth`, simulated or real, as another tracker would have recorded it.
PeriodTracks observeTracks(const PeriodTracks& truth, const TrackerSettings& settings, Random& random);

} // namespace rondo
