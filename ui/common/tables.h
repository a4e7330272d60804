#pragma once

#include <QTableView>

class QTableWidget;

namespace rondo {

/// A table in Rondo's style, with whole rows selected. Ctrl+C copies the selected rows, or all where at most one is.
QTableView* makeTable(const QString& accessibleName);

/// For a dialog's rows of fields; its columns share the width.
QTableWidget* makeEditableTable(const QString& accessibleName, const QStringList& headers);

/// `rows` under their header as tab-separated text that a spreadsheet will not take for formulas; all rows if empty.
QString tableText(const QAbstractItemModel& model, QList<int> rows = {});

} // namespace rondo
