#pragma once

#include "simulate/tracker.h"

/// What goes wrong with a recorded ball, beyond noise. Each changes `seen`, whose players are already recorded.
namespace rondo::simulation {

/// Operators switch the status a little late when play stops, and about on time when it restarts.
void delayStatus(PeriodTracks& seen, double noise, Random& random);
/// In `share` of the stoppages, players pick the ball up and knock it to each other.
void knockDeadBallAbout(PeriodTracks& seen, double share, Random& random);
/// When feet hide the ball, some trackers put it on the nearest player.
void stickToPlayers(PeriodTracks& seen, double timesASecond, Random& random);
/// Adds dropouts, cuts and replays, and does with the dead ball what the settings say.
void loseBall(PeriodTracks& seen, const TrackerSettings& settings, Random& random);

} // namespace rondo::simulation
