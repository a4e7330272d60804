#pragma once

#include "match/match.h"

namespace rondo {

/// Exchanges two players' tracks from `from` to the end of its period, and with them the unreviewed detections, which
/// were credited by those tracks. Doing it twice restores the match. Both players must have a track in that period.
void swapTracks(Match& match, const PlayerKey& a, const PlayerKey& b, Moment from);

} // namespace rondo
