#include "ui/report/pdf/table.h"

namespace rondo::report {

void addTable(PageFlow& flow, const Table& table) {
    const double rowHeight = table.rowHeight;
    for (auto next = table.rows.begin(); next != table.rows.end();) {
        const std::ptrdiff_t left = table.rows.end() - next;
        flow.reserve(Table::headHeight + rowHeight * double(std::min<std::ptrdiff_t>(3, left)));
        const auto count = std::min(std::ptrdiff_t((flow.room() + 0.01 - Table::headHeight) / rowHeight), left);
        const Table part{table.columns, {next, next + count}, rowHeight};
        flow.add(part.height(), [part](Canvas& canvas, const QRectF& area) { part.paint(canvas, area); });
        next += count;
    }
}

void addTable(PageFlow& flow, const Table& table, const QString& title, const QString& remark) {
    constexpr double longestUnbroken = 600;
    if (table.rows.empty())
        return;
    flow.addHeading(title, remark, table.height() <= longestUnbroken ? table.height() : 200);
    flow.skip(-7);
    addTable(flow, table);
}

void addTablePair(PageFlow& flow, const std::array<Table, 2>& tables) {
    flow.add(std::max(tables[0].height(), tables[1].height()), [tables](Canvas& canvas, const QRectF& area) {
        for (std::size_t side = 0; side < 2; ++side)
            tables[side].paint(canvas, halfOf(area, side));
    });
}

} // namespace rondo::report
