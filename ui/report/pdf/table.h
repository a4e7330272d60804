#pragma once

#include "ui/report/pdf/page_flow.h"

namespace rondo::report {

struct Table {
    struct Column {
        QString heading;
        double width = 1; ///< as a share of all columns'
        Qt::Alignment alignment = Qt::AlignRight;
    };

    struct Cell {
        QString text;
        double bar = 0;       ///< 0 to 1: the length of a pale bar behind the text
        bool strong = false;  ///< in the row's colour
        QColor colour;        ///< of the bar, where it is not the row's
        Block::Painter paint; ///< a picture in place of the text
    };

    struct Row {
        std::vector<Cell> cells;
        QColor colour; ///< of bars, and of a mark at the row's left; none where invalid
        bool bold = false;
    };

    std::vector<Column> columns;
    std::vector<Row> rows;
    double rowHeight = 28;

    double height() const;
    /// Takes out each column that has a heading, and nothing under it but dashes.
    void dropEmptyColumns();
    void paint(Canvas& canvas, const QRectF& area) const;
    /// Breaks across pages, repeating the headings.
    void addTo(PageFlow& flow) const;
    /// The same under a title; nothing where there is no row.
    void addTo(PageFlow& flow, const QString& title, const QString& remark = {}) const;
};

/// Two tables side by side, on one page.
void addTablePair(PageFlow& flow, const std::array<Table, 2>& tables);

} // namespace rondo::report
