#pragma once

#include "match/filter.h"

#include <algorithm>

// What a filter means for totals, as opposed to single events.

namespace rondo {

inline bool coversPeriod(const Filter& filter, int period) {
    return filter.periods.empty() || filter.periods.contains(period);
}

/// Whether an event of `team` could pass. Otherwise its totals are not zero, but not asked for.
inline bool coversTeam(const Filter& filter, Team team) {
    const auto allowsTeam = [team](const std::set<PlayerKey>& chosen) {
        return chosen.empty() || std::ranges::count(chosen, team, &PlayerKey::team) > 0;
    };
    return filter.team.value_or(team) == team && allowsTeam(filter.players) && allowsTeam(filter.receivers);
}

/// Whether the filter asks for no more than a team and periods, and so leaves whole stretches of play.
inline bool leavesPlayWhole(const Filter& filter) {
    return filter == Filter{.team = filter.team, .periods = filter.periods};
}

/// Whether what the filter gives depends on the measures: it asks for phases, threat, or a code that may be a moment's.
inline bool needsMeasures(const Filter& filter) {
    return !filter.phases.empty() || filter.minThreat || !filter.codes.empty() || filter.source == Source::Measured;
}

/// The filter without its choice of team and players, by which what a team conceded is counted.
inline Filter forAnyone(Filter filter) {
    filter.team.reset();
    filter.players.clear();
    filter.receivers.clear();
    return filter;
}

} // namespace rondo
