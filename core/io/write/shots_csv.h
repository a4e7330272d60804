#pragma once

#include "analysis/xg/shot.h"

namespace rondo {

/// A row for each shot: id,xg,match,period,time,team,team_name,player,player_name,x,y,set_piece,body_part,outcome,
/// provider_xg,credit,xg_by. The place is in metres on a 105 x 68 pitch with the shooter attacking right. `credit` is
/// the model's; the data's own are added.
void writeShotsCsv(const QString& path, std::span<const MatchShots> matches, const QString& credit);

} // namespace rondo
