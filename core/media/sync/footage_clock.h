#pragma once

#include "match/match.h"

// A match that has only video takes its clock from it. The files of camera 0, one after the other, are its footage;
// each period begins shortly before its kick-off in that footage and ends where the next begins.
namespace rondo {

/// The time in the footage of each period's kick-off.
using KickOffs = std::map<int, Micros>;

/// Whether the footage is the match's clock, so that labels belong to frames and not to match times.
bool clockFollowsVideo(const Match& match);
/// Whether `match.videos[source]` is part of such footage.
bool setsClock(const Match& match, std::size_t source);

/// Where `match.videos[source]` begins in the footage.
Micros footageStart(const MatchSetup& match, std::size_t source);
KickOffs kickOffsOf(const MatchSetup& match);
/// Lays the periods out anew. Labels, stretches, clips and other cameras stay on their frames.
/// Throws Error unless the kick-offs are in the order of their periods.
void setKickOffs(Match& match, const KickOffs& kickOffs);
/// Does the same for a clip of `match` that is kept elsewhere, and was cut while the kick-offs were `before`.
void keepOnItsFrames(Clip& clip, const KickOffs& before, const MatchSetup& match);

} // namespace rondo
