#pragma once

#include "render/palette.h"

#include <QPointF>

// A chart as plain data. All its text is plain text.
namespace rondo {

struct PlotAxis {
    QString title;
    std::optional<double> min; ///< round numbers around the data where absent
    std::optional<double> max;
    QStringList categories; ///< names the places 0, 1, 2...: left to right, or top to bottom
};

struct PlotSeries {
    enum class Kind {
        Line,
        Steps, ///< holds each value until the next point
        Guide, ///< a faint dashed line, such as a diagonal; never in the legend
        Points,
        Bars,      ///< from 0, side by side in each category; they lie down where the y axis has the categories
        Histogram, ///< x is the middle of each of equally wide bins
        Cells,     ///< a tile per point, in `pointColours`, with `pointLabels` on it
    };
    enum class Marker { Circle, Square, Triangle, Diamond, Star };

    Kind kind = Kind::Line;
    QString name; ///< for the legend; may be empty
    std::vector<QPointF> points;
    std::optional<QColor> colour; ///< seriesColour() where absent
    double size = 0;              ///< line width or marker diameter in pixels; 0 for the usual
    Marker marker = Marker::Circle;
    bool dashed = false;
    std::vector<QColor> pointColours; ///< for Points and Cells; empty or one per point
    QStringList pointLabels;          ///< drawn beside the first so many points; empty ones are skipped
    QStringList pointTips;            ///< tooltips; the name and values where absent
};

struct Plot {
    QString title;
    PlotAxis x;
    PlotAxis y;
    std::vector<PlotSeries> series;
    QString credit; ///< written under the chart where it is saved as a file
};

/// Distinct colours, also for colour-blind viewers; they repeat after seven.
QColor seriesColour(std::size_t index, const Palette& palette);

/// `values` counted in `bins` equal bins from `low` to `high`; those outside go to the outer bins.
PlotSeries histogramOf(const std::vector<double>& values, double low, double high, int bins);

} // namespace rondo
