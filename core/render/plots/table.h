#pragma once

#include "render/plots/canvas.h"

namespace rondo {

/// A painted table, for plots and pages alike. Its heights are those for a font of 16 units, and scale with the
/// canvas's.
struct Table {
    struct Column {
        QString heading;
        double width = 1; ///< as a share of all columns'
        Qt::Alignment alignment = Qt::AlignRight;
    };

    struct Cell {
        QString text;
        double bar = 0;      ///< 0 to 1: the length of a pale bar behind the text
        bool strong = false; ///< in the row's colour
        QColor colour;       ///< of the bar, where it is not the row's
        PlotPainter paint;   ///< a picture in place of the text
        EventList events;    ///< what a click on it plays
    };

    struct Row {
        std::vector<Cell> cells;
        QColor colour; ///< of bars, and of a mark at the row's left; none where invalid
        bool bold = false;
    };

    static constexpr double headHeight = 38;

    std::vector<Column> columns;
    std::vector<Row> rows;
    double rowHeight = 28;

    double height() const { return headHeight + rowHeight * double(rows.size()); }
    /// Takes out each column that has a heading, and nothing under it but dashes.
    void dropEmptyColumns();
    void paint(Canvas& canvas, const QRectF& area) const;
};

} // namespace rondo
