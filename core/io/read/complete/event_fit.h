#pragma once

#include "match/match.h"

namespace rondo {

/// Multiplies the coordinates of all of the event's places by those of `signs`.
void mirrorEvent(Event& event, Point signs);

/// Mirrors the events of each period where that clearly brings them onto the ball. Says so, and where they stay far
/// from it.
std::vector<Warning> fitEventsToBall(std::vector<Event>& events, const Match& match);

} // namespace rondo
