#pragma once

#include "ui/common/charts/plot.h"

class QChart;

namespace rondo {

/// Decides the axis ranges and series colours that `plot` leaves open.
Plot completedPlot(Plot plot, const Palette& palette);

/// Gives `chart` the axes and series of a completed plot, but for cells and point labels.
void buildChart(QChart& chart, const Plot& plot, const Palette& palette, QSizeF size);

} // namespace rondo
