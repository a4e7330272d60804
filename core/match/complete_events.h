#pragma once

#include "match/match.h"

namespace rondo {

/// Whether a set piece can be taken with an event of `type`.
bool canRestartPlay(EventType type);

/// Whether the event's player has the ball or plays it.
bool isOnBall(const Event& event);

/// Whether the referee or the ball's leaving the pitch stops play with this event.
bool stopsPlay(const Event& event);

/// Where the tracks put the event; unknown without them. The player's place is preferred: it stays right when a label
/// is a little late and the ball has gone. A shot is struck where the ball is, while that is within the player's reach.
Point trackedPlace(const Match& match, const Event& event);

/// A step of CountedMatch. Fills the gaps in `counted`, and changes nothing that is stated: places from the tracking;
/// a pass's outcome, receiver and end, and a shot's outcome, from the event that follows it.
void completeEvents(const Match& match, const std::vector<Event*>& counted);

} // namespace rondo
