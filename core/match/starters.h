#pragma once

#include "match/match.h"

namespace rondo {

constexpr std::size_t playersASide = 11;
/// A player on the pitch may be missing from the tracking for this long: a broadcast seldom shows a goalkeeper.
constexpr Micros longestUnseen = oneSecond * 60 * 5;

/// Those whom the team's line-up names. Without one, the first eleven who are not on the bench or substituted on: of
/// those tracked near the start or, without tracking, of those who have an event.
std::vector<PlayerKey> startersOf(const Match& match, Team team);

} // namespace rondo
