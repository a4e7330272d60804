#pragma once

#include "match/counted_match.h"

namespace rondo {

/// What a person should look at: unreviewed detections that no confirmed event stands for, and events whose player
/// alignment doubts. Goals with no scorer come first, then shots and own goals, then doubtful players, then the rest
/// from the least confident up.
EventList reviewQueue(const Match& match);

/// Accepting an event also settles what alignment doubted of it.
void acceptEvent(Event& event);
/// Accepts it as the type, and outcome if any, of `code`.
void acceptEventAs(Event& event, const Code& code);
/// Accepts it with the player that alignment found at the ball, if there is one.
void recreditEvent(Event& event);
/// Accepts it at another time of its period, and keeps the time at which it was first found.
void acceptEventAt(Match& match, EventId id, Micros time);

} // namespace rondo
