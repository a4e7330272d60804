#pragma once

#include "match/match.h"

namespace rondo {

/// Moves `events` onto the clock of the tracks or events that `match` has, where the two start a period at different
/// times: one at 45:00 and the other at 0, or one at the kick-off and the other before it. Says what it moved. An
/// offset of a few seconds is left to alignment.
std::vector<Warning> fitEventsToClock(std::vector<Event>& events, const Match& match);

} // namespace rondo
