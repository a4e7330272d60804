#pragma once

#include "match/match.h"

// A match that is tagged as it is played, with no video. Its clock is the time of day since each kick-off, so it runs
// on while Rondo is closed. `now` is in microseconds since the Unix epoch.
namespace rondo {

/// A clock that nobody stops stays at this.
constexpr Micros longestClockRun = oneSecond * 3 * 3600;

/// A match with nothing in it, which waits for its clock to be started.
Match makeLiveMatch();
bool isLiveMatch(const MatchSetup& match);

/// The period that startClock() would start; nothing while the clock runs, and after the shoot-out.
std::optional<int> nextPeriodToStart(const MatchSetup& match);
/// What the clock shows, or nothing while it stands.
std::optional<Moment> runningMoment(const MatchSetup& match, Micros now);

void startClock(Match& match, Micros now);
/// Ends the running period at `now`; at its last event if the clock was left to run out.
void stopClock(Match& match, Micros now);
/// For a clock that was started early or late: from `now` it shows `time`, and the period's events move with it.
void setClock(Match& match, Micros now, Micros time);
/// Whether the running period is about to end before its clock does. makeRoomOnClock() lengthens it.
bool needsRoomOnClock(const MatchSetup& match, Micros now);
void makeRoomOnClock(Match& match, Micros now);

/// The time from the kick-off of `period - 1` to that of `period`, where both were tagged live.
std::optional<Micros> timeSinceKickOffBefore(const MatchSetup& match, int period);

} // namespace rondo
