#include "ui/common/text_table_model.h"

#include "ui/common/widgets.h"

namespace rondo {

void TextTableModel::reset(const QStringList& headers, int rows, Cell cell) {
    beginResetModel();
    headers_ = headers;
    rows_ = rows;
    cell_ = std::move(cell);
    endResetModel();
}

void TextTableModel::reset(const QStringList& headers, const QList<QStringList>& rows) {
    reset(headers, int(rows.size()), [rows](int row, int column) { return rows[row].value(column); });
}

QVariant TextTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const QString text = cell_(index.row(), index.column());
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

QVariant TextTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(headers_.value(section)) : QVariant();
}

} // namespace rondo
