#pragma once

#include "analysis/figures/match_figures.h"

namespace rondo {

struct SeasonMatchFigures {
    MatchSetup match;
    QString name; ///< of its files or its entry in the library
    MatchFigures figures;
};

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

/// Adds up the figures of those whom Identities takes for the same; a player who changed teams has a row with each.
/// Each is called as in the first of `matches` that has them. The rows are in order of team and player, or of date and
/// match. A team that the filter left out has none.
std::vector<SeasonRow> seasonTable(std::span<const SeasonMatchFigures> matches, SeasonRows rows);

} // namespace rondo
