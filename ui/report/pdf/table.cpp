#include "ui/report/pdf/table.h"

#include "base/format.h"

namespace rondo::report {
namespace {

constexpr double tableHeadHeight = 38;
constexpr double cellPadding = 7;

std::vector<QRectF> cellBoxes(const Table& table, const QRectF& row) {
    double total = 0;
    for (const Table::Column& column : table.columns)
        total += column.width;
    std::vector<QRectF> boxes;
    double left = row.left() + cellPadding;
    for (const Table::Column& column : table.columns) {
        const double width = (row.width() - cellPadding) * column.width / total;
        boxes.emplace_back(left + cellPadding, row.top(), width - 2 * cellPadding, row.height());
        left += width;
    }
    return boxes;
}

void paintTableHead(QPainter& painter, const Table& table, const QRectF& area) {
    const std::vector<QRectF> boxes = cellBoxes(table, area);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const Table::Column& column = table.columns[index];
        const TextStyle style{13, Palette::light().mutedText, QFont::Medium, column.alignment};
        const QRectF box = boxes[index].adjusted(column.alignment == Qt::AlignRight ? -cellPadding : 0, 0, 0, 0);
        const bool wraps = style.widthOf(column.heading) > box.width() && column.heading.contains(' ');
        const QRectF lower(box.left(), box.bottom() - 21, box.width(), 16);
        paintText(painter, lower, wraps ? column.heading.section(' ', 1) : column.heading, style);
        if (wraps)
            paintText(painter, lower.translated(0, -15), column.heading.section(' ', 0, 0), style);
    }
    paintRule(painter, area.left(), area.right(), area.bottom(), Palette::light().mutedText);
}

void paintTableRow(Canvas& canvas, const Table& table, const Table::Row& row, const QRectF& area) {
    QPainter& painter = canvas.painter;
    const Palette& palette = canvas.palette;
    if (row.bold)
        painter.fillRect(area.adjusted(0, 0.5, 0, 0), palette.raised);
    if (row.colour.isValid())
        painter.fillRect(QRectF(area.left(), area.top() + 6, 4, area.height() - 12), row.colour);
    const std::vector<QRectF> boxes = cellBoxes(table, area);
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const Table::Cell& cell = row.cells[index];
        const QRectF& box = boxes[index];
        if (cell.paint)
            cell.paint(canvas, box);
        if (cell.bar > 0)
            painter.fillRect(QRectF(box.left() - 4, box.top() + 5, (box.width() + 8) * cell.bar, box.height() - 10),
                             withAlpha(cell.colour.isValid() ? cell.colour : row.colour, 0.25));
        const QColor plain = cell.text == "0" || cell.text == unknownText() ? QColor(0x9aa4af) : palette.text;
        paintText(painter, box, cell.text,
                  {15, cell.strong ? row.colour.darker(110) : plain,
                   row.bold || cell.strong ? QFont::Bold : QFont::Normal, table.columns[index].alignment});
    }
    paintRule(painter, area.left(), area.right(), area.bottom(), palette.border, 0.6);
}

} // namespace

double Table::height() const {
    return tableHeadHeight + rowHeight * double(rows.size());
}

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
    paintTableHead(canvas.painter, *this, {area.left(), area.top(), area.width(), tableHeadHeight});
    QRectF line(area.left(), area.top() + tableHeadHeight, area.width(), rowHeight);
    for (const Row& row : rows) {
        paintTableRow(canvas, *this, row, line);
        line.translate(0, rowHeight);
    }
}

void Table::addTo(PageFlow& flow) const {
    for (auto next = rows.begin(); next != rows.end();) {
        flow.reserve(tableHeadHeight + rowHeight * double(std::min<std::ptrdiff_t>(3, rows.end() - next)));
        const auto count =
            std::min(std::ptrdiff_t((flow.room() + 0.01 - tableHeadHeight) / rowHeight), rows.end() - next);
        const Table part{columns, {next, next + count}, rowHeight};
        flow.add(part.height(), [part](Canvas& canvas, const QRectF& area) { part.paint(canvas, area); });
        next += count;
    }
}

void Table::addTo(PageFlow& flow, const QString& title, const QString& remark) const {
    constexpr double longestUnbroken = 600;
    if (rows.empty())
        return;
    flow.addHeading(title, remark, height() <= longestUnbroken ? height() : 200);
    flow.skip(-7);
    addTo(flow);
}

void addTablePair(PageFlow& flow, const std::array<Table, 2>& tables) {
    flow.add(std::max(tables[0].height(), tables[1].height()), [tables](Canvas& canvas, const QRectF& area) {
        for (std::size_t side = 0; side < 2; ++side)
            tables[side].paint(canvas, halfOf(area, side));
    });
}

} // namespace rondo::report
