#pragma once

#include "analysis/tactics/positions.h"
#include "render/palette.h"
#include "render/projection.h"

class QPainter;

namespace rondo {

/// Tints the grass in the colour of the team that controls it, more strongly the surer that is. Where a team has too
/// few players in view, only the grass near those who are seen is tinted.
void paintControl(QPainter& painter, const Projection& projection, const Positions& positions, Team onBall,
                  const TeamColours& colours);

} // namespace rondo
