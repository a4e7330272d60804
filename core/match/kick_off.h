#pragma once

#include "match/match.h"

namespace rondo {

/// What the stadium clock shows as `period` begins: 0, 45:00, 90:00, 105:00 or 120:00.
Micros stadiumKickOff(int period);

/// 45 minutes for a half and 15 for any later period, without added time.
Micros usualLength(int period);
/// Whether a clock on which `period` starts at `firstTime` runs on from the period before, and did not restart at 0.
bool clockRunsOn(int period, Micros firstTime);

/// The last frame before the ball leaves the centre spot with the teams in their own halves; else the first in which
/// they stand so. It looks at the first 15 minutes, and needs the period's attacking direction.
std::optional<Micros> kickOffInTracks(const MatchSetup& match, const PeriodTracks& tracks);

/// The time of the period's first kick, if that is a kick-off. `events` may be in any order.
std::optional<Micros> kickOffInEvents(const std::vector<Event>& events, int period);

/// Sets Period::kickOff wherever the tracks, or else the events, show that play began over 5 s after the clock says.
/// A kick-off that follows play is a restart after a goal, and does not count. No time of a frame or event changes.
void markKickOffs(Match& match);

} // namespace rondo
