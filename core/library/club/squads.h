#pragma once

#include "library/club/club_store.h"
#include "match/roster.h"

namespace rondo {

/// A team's players, kept for the next match. Who starts is as it was in the last.
struct Squad {
    TeamInfo team;
    std::vector<Player> players; ///< as the home team's
};

/// In order of name. Throws Error where the store cannot be read.
std::vector<Squad> savedSquads(const ClubStore& club);
/// Replaces the squad of the same name, in any letter case. Players whom that has and `squad` lacks stay, on the bench,
/// unless their number is now another's: one who is injured today is still in the squad.
void saveSquad(ClubStore& club, const Squad& squad);
void forgetSquad(ClubStore& club, const QString& name);

} // namespace rondo
