#pragma once

#include "match/match.h"

namespace rondo {

/// Whether a set piece can be taken with an event of `type`.
bool canRestartPlay(EventType type);

/// Whether the event's player has the ball or plays it.
bool isOnBall(const Event& event);

/// Fills the gaps that labels leave in the counted events, and changes nothing that is stated: places from the
/// tracking; a pass's outcome, receiver and end, and a shot's outcome, from the event that follows it.
void completeEvents(Match& match);

} // namespace rondo
