#pragma once

#include "analysis/figures/figures.h"
#include "analysis/figures/running.h"
#include "match/counted_match.h"

namespace rondo {

inline constexpr std::array<Team, 2> bothTeams{Team::Home, Team::Away};

/// The figures of the chosen events, and the minutes and running of the chosen players and periods.
struct MatchFigures {
    std::array<Tally, 2> teams;
    std::map<PlayerKey, Tally> players; ///< identified players only

    MatchFigures(const MatchFacts& facts, const std::vector<Running>& running, const Filter& filter = {});

    const Tally& of(Team team) const { return teams[std::size_t(team)]; }
    /// Those of `wanted` that are above zero for a team. The rest may not be recorded at all, so no zero is shown.
    std::vector<Figure> forTeams(const std::vector<Figure>& wanted = allFigures()) const;
    std::vector<Figure> forPlayers(const std::vector<Figure>& wanted = allFigures()) const;
};

/// Five minutes of one period, or one minute of a short one. A period's last takes what is left.
struct TimeOnBall {
    Stretch span;
    std::array<double, 2> onBall{};    ///< seconds; home, away
    std::array<double, 2> attacking{}; ///< those of them in the opponents' half
};

/// Spells that cover the match without the shoot-out, with the time on the ball of `events`.
std::vector<TimeOnBall> possessionOverTime(const MatchFacts& facts, const EventList& events);

} // namespace rondo
