#pragma once

#include "match/match.h"

// What the measures of players' places have in common.

namespace rondo {

/// Further outside the lines, in metres, a player is not in the game: vests go on recording on the bench.
constexpr double runOff = 3;
constexpr double fastestPlayer = 12; ///< m/s

inline bool isIdentified(const PlayerKey& key) {
    return key.team != Team::None && !key.number.isEmpty();
}

/// Frames about `interval` apart in which the ball is in play, by inPlayStretches(). Where the ball is never tracked,
/// all of the period counts as play.
std::vector<std::size_t> framesInPlay(const PeriodTracks& tracks, const Pitch& pitch, Micros interval);

/// Whether the roster names the track's player as a goalkeeper. Where it names none for the team, and for a track with
/// no number, a goalkeeper is one who stays within 20 m of their own goal line on average.
bool keepsGoal(const Match& match, const PeriodTracks& tracks, const PlayerTrack& track);

} // namespace rondo
