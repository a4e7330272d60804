#pragma once

#include "match/action_kinds.h"
#include "match/match.h"
#include "match/qualifiers.h"

// What the exchange standards ask of an event beyond its own fields.

namespace rondo {

/// Where the event starts, or else where the tracked ball was then; turned so that the home team attacks right.
Point homeRightStart(const Event& event, const Match& match);
/// Likewise where it ends; both may be unknown.
Point homeRightEnd(const Event& event, const Match& match);

/// The provider's ids where there are any; else MatchSetup::id, "home" and "home_7".
QString matchIdOf(const MatchSetup& match);
QString teamIdOf(Team team, const MatchSetup& match);
QString playerIdOf(const PlayerKey& key, const MatchSetup& match);

} // namespace rondo
