#pragma once

#include "analysis/figures/season_table.h"

namespace rondo {

/// team_name, for players player_name, then a column for each figure's key; for teams in matches also match, date and
/// opponent. An unknown figure is an empty cell.
void writeStatsCsv(const QString& path, std::span<const SeasonRow> table, SeasonRows rows);

} // namespace rondo
