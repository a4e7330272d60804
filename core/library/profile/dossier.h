#pragma once

#include "library/profile/team_profile.h"
#include "library/sets/standings.h"

namespace rondo {

/// All that the reports over many matches say of one team, or of one of its players. Whole matches count, whatever the
/// filter asks for.
struct Dossier {
    /// One match, as the team sees it.
    struct Fixture {
        const IndexedMatch* match = nullptr;
        Team side = Team::None;
        Tally own;
        Tally against;
    };

    MatchSet set; ///< whose members' filters ask for the team, or the player, and nothing else
    QString team;
    std::vector<Fixture> fixtures; ///< the oldest first
    Tally own;
    Tally against;
    std::vector<SeasonRow> players; ///< the most minutes first
    TeamProfile profile;
    /// Of the team's figures, and of its opponents'. They are ranked against the league only where `isRanked`.
    std::vector<TeamStanding> ownStandings;
    std::vector<TeamStanding> againstStandings;
    bool isRanked = false;         ///< the library holds enough of the league's other matches
    std::vector<SeasonRow> league; ///< its table, or for a player its players; only where `isRanked`

    std::optional<SeasonRow> player;    ///< over all their teams, where it is about one
    std::vector<Tally> playerInFixture; ///< one for each of `fixtures`

    /// The player's name, or else the team's.
    QString subject() const { return player ? player->player : team; }
    /// The name of the player with that key of the index.
    QString nameOf(const QString& playerKey) const;
    /// Null where the figure is unknown.
    const TeamStanding* standingOf(std::string_view key, Whose whose = Whose::Own) const;
};

/// Throws Error unless `set` has matches, and is about one team or one player.
Dossier dossierOf(MatchSet set, const Progress& progress = {});

/// What a coach should know of the team, in up to ten sentences. Each repeats figures of the dossier.
QStringList keyPointsOf(const Dossier& dossier);

} // namespace rondo
