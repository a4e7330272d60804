#pragma once

#include "analysis/figures/figures.h"
#include "library/resolve.h"

namespace rondo {

struct SeasonPlayer {
    QString name;
    QString team;
    int matches = 0;
    Tally total;
    /// The minutes of the matches that record each figure: a match without tracking adds none to the distance's.
    /// NaN where a match records the figure but not the minutes.
    std::array<double, figureCount> minutes{};

    /// NaN where the minutes are unknown. A share or a top speed stays as it is.
    double per90(Figure figure) const;
};

struct SeasonPlayers {
    std::vector<SeasonPlayer> players; ///< by team, then name
    QStringList failures;              ///< "MATCH: CAUSE"
};

struct SeasonSettings {
    QString cacheFolder;
    QString detectorPath; ///< empty for the built-in one, as is the next
    QString xgModelPath;
};

/// Adds up each player's figures over `matches`, whose names need not be unique. A match is read once, on one of all
/// cores, and again only when its files or the models change. Players are one where team and name agree, or else team
/// and number; those of a team with no name stay apart by match. A match that is listed twice counts once.
SeasonPlayers seasonPlayers(const std::vector<ListedMatch>& matches, const SeasonSettings& settings,
                            const Progress& progress = {});

} // namespace rondo
