#pragma once

#include "match/event.h"

namespace rondo {

/// The restart that a provider's play pattern names, such as "From Corner"; None for "Regular Play", "From Counter" and
/// "From Keeper". Nothing for any other text, which says nothing of it.
std::optional<SetPiece> moveStartOfPattern(const QString& playPattern);

/// A step of CountedMatch. Gives Event::moveStart to those of `events` that lie in a move from a restart, unless their
/// provider states it. Such a move lasts until play stops or the opponents keep the ball, and 20 s at most. It goes on
/// through a save or a clearance that falls to the attackers, so a rebound belongs to it.
void markMoveStarts(std::vector<Event>& events, const EventList& counted);

} // namespace rondo
