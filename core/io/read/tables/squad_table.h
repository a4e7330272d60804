#pragma once

#include "match/roster.h"

#include <vector>

namespace rondo {

/// Reads the players of `team` from rows that were copied from a spreadsheet or typed, with or without a header. Each
/// row needs a shirt number, and may have a name, a position, and under a heading "Starts" whether the player does.
/// Throws Error, naming the row, where a number is missing or repeated.
std::vector<Player> readSquad(const QString& text, Team team);

} // namespace rondo
