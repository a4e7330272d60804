#pragma once

#include "match/moves.h"

namespace rondo {

/// After a restart, by when the teams have left their places for it.
constexpr Micros longestSetPlay = 20 * oneSecond;

/// The restart that a provider's play pattern names, such as "From Corner"; None for "Regular Play", "From Counter" and
/// "From Keeper". Nothing for any other text, which says nothing of it.
std::optional<SetPiece> moveStartOfPattern(const QString& playPattern);

/// The step of CountedMatch after markContexts(). Gives Event::moveStart to those of `events` that lie in a move from a
/// restart, unless their provider states it, and to those of its first `longestSetPlay` only.
void markMoveStarts(std::vector<Event>& events, const std::vector<Move>& moves);

} // namespace rondo
