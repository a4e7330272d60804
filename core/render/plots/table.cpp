#include "render/plots/table.h"

#include "base/format.h"

namespace rondo {
namespace {

constexpr double cellPadding = 7;

/// `unit` is a sixteenth of the font's size, here and below.
std::vector<QRectF> cellBoxes(const Table& table, const QRectF& row, double unit) {
    const double padding = cellPadding * unit;
    double total = 0;
    for (const Table::Column& column : table.columns)
        total += column.width;
    std::vector<QRectF> boxes;
    double left = row.left() + padding;
    for (const Table::Column& column : table.columns) {
        const double width = (row.width() - padding) * column.width / total;
        boxes.emplace_back(left + padding, row.top(), width - 2 * padding, row.height());
        left += width;
    }
    return boxes;
}

void paintTableHead(Canvas& canvas, const Table& table, const QRectF& area, double unit) {
    const std::vector<QRectF> boxes = cellBoxes(table, area, unit);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const Table::Column& column = table.columns[index];
        const TextStyle style{13 * unit, canvas.palette.mutedText, QFont::Medium, column.alignment};
        const QRectF box = boxes[index].adjusted(column.alignment == Qt::AlignRight ? -cellPadding * unit : 0, 0, 0, 0);
        const bool wraps = style.widthOf(column.heading) > box.width() && column.heading.contains(' ');
        const QRectF lower(box.left(), box.bottom() - 21 * unit, box.width(), 16 * unit);
        paintText(canvas.painter, lower, wraps ? column.heading.section(' ', 1) : column.heading, style);
        if (wraps)
            paintText(canvas.painter, lower.translated(0, -15 * unit), column.heading.section(' ', 0, 0), style);
    }
    paintRule(canvas.painter, area.left(), area.right(), area.bottom(), canvas.palette.mutedText, unit);
}

void paintTableRow(Canvas& canvas, const Table& table, const Table::Row& row, const QRectF& area, double unit) {
    QPainter& painter = canvas.painter;
    const Palette& palette = canvas.palette;
    if (row.bold)
        painter.fillRect(area.adjusted(0, 0.5, 0, 0), palette.raised);
    if (row.colour.isValid())
        painter.fillRect(QRectF(area.left(), area.top() + 6 * unit, 4 * unit, area.height() - 12 * unit), row.colour);
    const std::vector<QRectF> boxes = cellBoxes(table, area, unit);
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const Table::Cell& cell = row.cells[index];
        const QRectF& box = boxes[index];
        if (cell.paint)
            cell.paint(canvas, box);
        if (cell.bar > 0)
            painter.fillRect(QRectF(box.left() - 4 * unit, box.top() + 5 * unit, (box.width() + 8 * unit) * cell.bar,
                                    box.height() - 10 * unit),
                             withAlpha(cell.colour.isValid() ? cell.colour : row.colour, 0.25));
        const QColor plain = cell.text == "0" || cell.text == unknownText() ? QColor(0x9aa4af) : palette.text;
        paintText(painter, box, cell.text,
                  {15 * unit, cell.strong ? row.colour.darker(110) : plain,
                   row.bold || cell.strong ? QFont::Bold : QFont::Normal, table.columns[index].alignment});
        if (!cell.events.empty())
            canvas.addHotspot(box.adjusted(-cellPadding * unit, 0, cellPadding * unit, 0),
                              index == 0 ? cell.text
                                         : row.cells[0].text + " · " + table.columns[index].heading + ": " + cell.text,
                              cell.events);
    }
    paintRule(painter, area.left(), area.right(), area.bottom(), palette.border, 0.6);
}

} // namespace

void Table::dropEmptyColumns() {
    for (std::size_t column = columns.size(); column-- > 0;) {
        const auto isEmpty = [&](const Row& row) {
            const Cell& cell = row.cells[column];
            return !cell.paint && (cell.text.isEmpty() || cell.text == unknownText());
        };
        if (columns[column].heading.isEmpty() || !std::ranges::all_of(rows, isEmpty))
            continue;
        columns.erase(columns.begin() + std::ptrdiff_t(column));
        for (Row& row : rows)
            row.cells.erase(row.cells.begin() + std::ptrdiff_t(column));
    }
}

void Table::paint(Canvas& canvas, const QRectF& area) const {
    const double unit = canvas.em / 16;
    paintTableHead(canvas, *this, {area.left(), area.top(), area.width(), headHeight * unit}, unit);
    QRectF line(area.left(), area.top() + headHeight * unit, area.width(), rowHeight * unit);
    for (const Row& row : rows) {
        paintTableRow(canvas, *this, row, line, unit);
        line.translate(0, line.height());
    }
}

} // namespace rondo
