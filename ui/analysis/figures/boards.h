#pragma once

#include "render/plots/canvas.h"
#include "ui/analysis/figures/findings.h"

namespace rondo {

constexpr int figureRowHeight = 35;

void paintFiguresBoard(Canvas& canvas, const QRectF& area, const Findings& findings, const Figures& figures);

} // namespace rondo
