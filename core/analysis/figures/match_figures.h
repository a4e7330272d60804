#pragma once

#include "analysis/figures/tally.h"

namespace rondo {

inline constexpr std::array<Team, 2> bothTeams{Team::Home, Team::Away};

/// The figures of the chosen events, and the minutes and running of the chosen players and periods. A team that the
/// filter leaves out has only unknown figures.
struct MatchFigures {
    std::array<Tally, 2> teams;
    std::map<PlayerKey, Tally> players; ///< the identified ones who took part in the chosen periods
    bool isOfWholePlay = true;          ///< see leavesPlayWhole()

    MatchFigures() = default;
    explicit MatchFigures(const MatchFacts& facts, const Filter& filter = {});

    const Tally& of(Team team) const { return teams[std::size_t(team)]; }
    /// Those of `wanted` that are worth a line: known for a team, and under a filter for some events also above zero.
    Figures forTeams(const Figures& wanted = matchFigures()) const;
    Figures forPlayers(const Figures& wanted = matchFigures()) const;
};

/// The events that make up a figure of a team, or of one of its players, in order; for an accuracy, all attempts.
class EventsBehind {
public:
    /// It refers to `facts` and `filter`.
    EventsBehind(const MatchFacts& facts, const Filter& filter, Team team, const std::optional<PlayerKey>& player = {});

    EventList operator()(Figure figure) const;

private:
    const MatchFacts& facts_;
    const Filter& filter_;
    Team team_;
    std::optional<PlayerKey> player_;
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
