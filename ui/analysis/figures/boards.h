#pragma once

#include "render/plots/canvas.h"
#include "ui/analysis/figures/findings.h"

// The plots of the Analysis page, arranged to fill an area.
namespace rondo {

constexpr int figureRowHeight = 35;

void paintFiguresBoard(Canvas& canvas, const QRectF& area, const Findings& findings);
/// Each team's map and network.
void paintPassingBoard(Canvas& canvas, const QRectF& area, const Findings& findings);
/// Each team's heat map, of its events or of its tracked `positions`, over the possession chart.
void paintTerritoryBoard(Canvas& canvas, const QRectF& area, const Findings& findings, bool positions);

} // namespace rondo
