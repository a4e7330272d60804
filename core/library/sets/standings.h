#pragma once

#include "library/sets/match_set.h"
#include "match/positions.h"

// How a team or a player compares with the league of leagueOf().

namespace rondo {

/// What adds up is given per match, over the matches in which it is known.
struct TeamStanding {
    Figure figure;
    double value = unknownValue;
    double leagueMean = unknownValue; ///< of all its teams, this one too
    int rank = 0;                     ///< 1 for the most; equals share the better one
    int teams = 0;                    ///< that have the figure
};

/// Each known figure of the team that `set` is about, in its matches, among the other teams in the whole of `league`.
/// For Whose::Opponents these are the figures of each team's opponents. None without a team, or with players chosen.
std::vector<TeamStanding> teamStandings(const MatchSet& set, const MatchSet& league, const Progress& progress = {});

/// Below these minutes a rate per 90 says little: a third of the most that anyone has, and at most 900.
int leastMinutesOf(std::span<const SeasonRow> players);

Position positionOf(const MatchIndex& index, const SeasonRow& player);

/// Those of a league's players with whom one is compared: the others of that position who have its leastMinutesOf().
class Peers {
public:
    /// It refers to `league`.
    Peers(const MatchIndex& index, const SeasonRow& player, std::span<const SeasonRow> league);

    std::size_t size() const { return peers_.size(); }
    /// The share of them, 0 to 1, with less than `tally` per 90 minutes, counting equals as half. NaN where fewer than
    /// five have the figure.
    double percentile(const Tally& tally, Figure figure) const;

private:
    std::vector<const Tally*> peers_;
};

} // namespace rondo
