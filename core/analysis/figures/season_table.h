#pragma once

#include "analysis/figures/match_figures.h"

namespace rondo {

enum class SeasonRows : std::uint8_t { Teams, Players, TeamsInMatches };

struct SeasonRow {
    QString team;   ///< "Home, NAME" for a team with no name, among several matches
    QString player; ///< the name, or else the shirt number; empty for a team
    Tally tally;
    // Only for a team in one match.
    QString match;
    QString date;
    QString opponent;
    QString matchId;

    // The keys of the index that the row was made from.
    QString teamKey;
    QString playerKey;
};

} // namespace rondo
