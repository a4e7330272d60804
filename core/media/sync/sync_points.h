#pragma once

#include "match/match.h"

// Edits of a video's sync. With tracking or provider events, labels keep their match time. Where the video is the
// match's clock (see footage_clock.h) its only points are kick-offs, and labels keep their frames.
namespace rondo {

/// The moment of `period`'s kick-off: where the ball leaves the centre spot, or without tracking its event.
Moment proposeKickOff(const Match& match, int period);

/// Where to start looking: the marked kick-off, or else the end of the period before.
Micros likelyKickOffInVideo(const Match& match, std::size_t source, int period);
/// The first period that no file of `source`'s camera shows yet; the first of all where each is shown.
int firstUnsyncedPeriod(const Match& match, std::size_t source);
/// The file of that camera in which to mark a kick-off after `period`'s; nothing where none is left to mark.
std::optional<std::size_t> sourceOfNextKickOff(const Match& match, std::size_t source, int period);
/// The moment that `place` shows, if it is part of a period.
std::optional<Moment> momentInVideo(const MatchSetup& match, VideoPlace place);

/// The points that a person set, or can change.
std::vector<SyncPoint> editablePoints(const Match& match, std::size_t source);
/// The periods whose kick-off can be marked in `source`.
std::vector<int> markablePeriods(const Match& match, std::size_t source);

/// Says that `source` shows `period`'s kick-off at `video`. Throws Error where that puts periods out of order.
void markKickOff(Match& match, std::size_t source, int period, Micros video);
/// Adds a point, or moves the one that has its moment.
void setSyncPoint(Match& match, std::size_t source, SyncPoint point);
void removeSyncPoint(Match& match, std::size_t source, SyncPoint point);

} // namespace rondo
