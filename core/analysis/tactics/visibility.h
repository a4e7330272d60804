#pragma once

#include "analysis/tactics/positions.h"

namespace rondo {

/// How much of each team the tracking shows. A broadcast camera leaves out those who are far from the ball, and a
/// measure of the rest would be wrong.
class Visibility {
public:
    explicit Visibility(const Match& match);

    /// Whether `positions`, which are of `moment`, lack at most one of the team's outfield players, and have at least
    /// `fewestInView`. A team is as strong as the most that are seen within five minutes, which allows for red cards.
    bool showsTeam(const Positions& positions, Moment moment, Team team) const;
    /// Whether that is so for four fifths of the period's play.
    bool showsTeam(int period, Team team) const;
    /// Whether at least three outfield players of each team are in view for four fifths of the period's play.
    bool showsBothSides(int period) const;

private:
    struct OfPeriod {
        Micros begin = 0;
        std::array<std::vector<std::size_t>, 2> needed; ///< by team, and by minute from `begin`
        std::array<bool, 2> showsTeam{};
        bool showsBothSides = false;
    };

    static OfPeriod survey(const Match& match, const PeriodTracks& tracks);

    std::map<int, OfPeriod> periods_;
};

/// The share of the play for which the tracking must show something, for a total of it to be known.
constexpr double leastShareInView = 0.8;

} // namespace rondo
