#pragma once

#include "match/counted_match.h"

#include <map>

namespace rondo {

/// When each player was on the pitch: from a player's first to last frame in each period or, without tracking, by
/// the provider's substitutions, sendings-off and players who go off and never return. The wait before a kick-off does
/// not count. Empty where the match has neither tracking nor substitutions.
std::map<PlayerKey, Stretches> timeOnPitch(const CountedMatch& match);

/// The periods from their kick-offs on, without the shoot-out. No player is on the pitch for longer.
Stretches playingTime(const MatchSetup& match);

} // namespace rondo
