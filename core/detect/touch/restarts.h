#pragma once

#include "detect/touch/stoppages.h"

namespace rondo::possession {

/// Names the restart of `stoppage`, whose stop is known to a few seconds, from where it is taken, where the ball went
/// and how the players line up. Play had last restarted at `earliest`. Its kick is taken away where
/// that is more likely the first touch that was seen after the restart.
void nameRestart(const TrackedPlay& play, Stoppage& stoppage, double earliest);

/// Moves the stop of a named stoppage to when the ball crossed the line or the whistle went, and sets its place.
void placeStop(const TrackedPlay& play, Stoppage& stoppage, double earliest);

inline bool followsBallOut(SetPiece restart) {
    return restart == SetPiece::ThrowIn || restart == SetPiece::Corner || restart == SetPiece::GoalKick;
}

} // namespace rondo::possession
