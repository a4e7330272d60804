#pragma once

#include "analysis/tactics/attack.h"

namespace rondo {

/// A defender who could reach the player on the ball within this many seconds presses them: one who stands within 3 m,
/// or closes in at full speed from about 7 m.
constexpr double pressingSeconds = 1.3;

/// One for each defender in each hold that they pressed, in no order, and then the turnover if they forced one.
struct Pressing {
    std::vector<Event> pressures;
    std::optional<Event> forcedTurnover;
};

Pressing pressingOf(const Attack& attack);

/// Adds a moment for each loss of the ball after which the team had it again in the same period.
void addWinningBack(const Match& match, const std::vector<Possession>& possessions, std::vector<Event>& moments);

/// Those of one team's `events` that are tackles, interceptions, challenges or fouls. Where the events do not tell
/// interceptions from other recoveries, as `all` of the match shows, every recovery is one.
EventList defensiveActions(const EventList& events, const EventList& all);

} // namespace rondo
