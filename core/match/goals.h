#pragma once

#include "match/event.h"

namespace rondo {

/// The team whose score the event raises: the shooter's for a goal, the other for an own goal, and else Team::None.
inline Team scoringTeam(const Event& event) {
    return event.isGoal() ? event.team : event.type == EventType::OwnGoal ? opponentOf(event.team) : Team::None;
}

} // namespace rondo
