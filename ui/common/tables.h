#pragma once

#include <QTableView>

namespace rondo {

/// A table in Rondo's style, with whole rows selected. Ctrl+C copies the selected rows, or all where at most one is.
QTableView* makeTable(const QString& accessibleName);

/// `rows` under their header as tab-separated text that a spreadsheet will not take for formulas; all rows if empty.
QString tableText(const QAbstractItemModel& model, QList<int> rows = {});

} // namespace rondo
