#pragma once

#include "base/random.h"
#include "match/tracking.h"

namespace rondo {

/// What a tracker reports for the ball while play is stopped.
enum class DeadBall : std::uint8_t {
    Followed,
    Frozen,
    Absent,
    Swapped,  ///< it is followed until it lies still, and then another ball appears near the restart
    Straight, ///< it is drawn at an even speed from where play stopped to the restart
};

struct TrackerSettings {
    double rate = 25;     ///< frames a second, 1 to 100
    double noise = 1;     ///< 0 is exact; 1 is like the DFL's optical tracking; about 3 is like broadcast tracking
    double dropouts = 0;  ///< the share of time for which the ball is lost, 0 to 0.5
    double blur = 0;      ///< seconds over which the ball's path is averaged, as some providers do
    double lag = 0;       ///< seconds by which the ball trails the players
    double lateStart = 0; ///< seconds of each period that are not recorded
    bool height = true;
    bool status = true;
    bool broadcast = false; ///< players far from the ball are out of the picture
    DeadBall deadBall = DeadBall::Followed;
    double deadBallPlay = 0;   ///< the share of stoppages in which players knock the ball about
    double sticking = 0;       ///< times a second that a slow ball is put on the nearest player
    double cuts = 0;           ///< times a minute that the ball is lost for many seconds, as during a replay
    double replays = 0;        ///< the share of long stoppages in which nothing is seen until about the restart
    double strays = 0;         ///< the share of dropouts in which a player's boot or head is taken for the ball
    double parallax = 0;       ///< metres across the pitch by which one camera misplaces the ball, per metre of height
    bool losesPlayers = false; ///< with the ball, during cuts and while it is absent as dead
    bool bridgesGaps = false;  ///< dropouts are filled with a straight line
};

/// Returns `truth`, simulated or real, as another tracker would have recorded it.
PeriodTracks observeTracks(const PeriodTracks& truth, const TrackerSettings& settings, Random& random);

} // namespace rondo
