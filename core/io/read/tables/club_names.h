#pragma once

#include "io/read/input/table.h"
#include "io/read/reading.h"

// Tables whose team column holds the clubs' names in place of home and away.
namespace rondo {

/// Home or away for those words, in any letter case, and for the name of one of the match's teams.
std::optional<Team> sideNamed(const QString& name, const MatchSetup& match);

/// Gives sides to the one or two clubs that an events table names, by lower-case name. A club that the match knows
/// keeps its side. Else the shirts and the tracks decide, and for a table that stands alone the first is the home team.
/// Empty where the table also says home or away, or names more than two. Throws Error where nothing can decide.
QHash<QString, Team> sidesOfClubs(const InputFile& file, const TableHeader& header, Reading& reading);

/// Says that the first of the clubs was taken as the home team.
QString firstClubIsHome(const InputFile& file, const QString& club);

} // namespace rondo
