#include "ui/common/table_model.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QCollator>

namespace rondo {

void TableModel::setCells(std::vector<TableColumn> columns, int items, Cells cells) {
    beginResetModel();
    columns_ = std::move(columns);
    items_ = items;
    cells_ = std::move(cells);
    arrange();
    endResetModel();
}

void TableModel::reset(const QStringList& headings, int items, Texts texts) {
    std::vector<TableColumn> columns;
    for (const QString& heading : headings)
        columns.push_back({heading, {}, false});
    setCells(std::move(columns), items,
             [texts = std::move(texts)](int item, int column) { return TableCell{texts(item, column)}; });
}

void TableModel::reset(const QStringList& headings, const QList<QStringList>& items) {
    reset(headings, int(items.size()), [items](int item, int column) { return items[item].value(column); });
}

void TableModel::search(const QString& text) {
    beginResetModel();
    sought_ = text.trimmed();
    arrange();
    endResetModel();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const std::vector<int> before = shown_;
    sortColumn_ = column;
    sortOrder_ = order;
    arrange();
    std::vector<int> rows(std::size_t(items_), -1);
    for (std::size_t row = 0; row < shown_.size(); ++row)
        rows[std::size_t(shown_[row])] = int(row);
    for (const QModelIndex& old : persistentIndexList())
        changePersistentIndex(old, index(rows[std::size_t(before[std::size_t(old.row())])], old.column()));
    emit layoutChanged({}, VerticalSortHint);
}

int TableModel::rowOf(int item) const {
    const auto found = std::ranges::find(shown_, item);
    return found == shown_.end() ? -1 : int(found - shown_.begin());
}

void TableModel::arrange() {
    const auto isFound = [this](int item) {
        for (int column = 0; column < columnCount(); ++column)
            if (!columns_[std::size_t(column)].numeric &&
                cells_(item, column).text.contains(sought_, Qt::CaseInsensitive))
                return true;
        return false;
    };
    shown_.clear();
    for (int item = 0; item < items_; ++item)
        if (sought_.isEmpty() || isFound(item))
            shown_.push_back(item);
    if (sortColumn_ < 0 || sortColumn_ >= columnCount())
        return;

    const bool numeric = columns_[std::size_t(sortColumn_)].numeric;
    std::vector<std::pair<double, QString>> keys(std::size_t(items_), {0, {}});
    for (const int item : shown_) {
        const TableCell cell = cells_(item, sortColumn_);
        keys[std::size_t(item)] = {std::fmax(-INFINITY, cell.value), numeric ? QString() : cell.text.toCaseFolded()};
    }
    const QCollator collator;
    std::ranges::stable_sort(shown_, [&](int first, int second) {
        const auto& [value, text] = keys[std::size_t(sortOrder_ == Qt::AscendingOrder ? first : second)];
        const auto& [otherValue, otherText] = keys[std::size_t(sortOrder_ == Qt::AscendingOrder ? second : first)];
        return value != otherValue ? value < otherValue : text != otherText && collator.compare(text, otherText) < 0;
    });
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto cell = [&] { return cells_(itemAt(index.row()), index.column()); };
    const bool numeric = columns_[std::size_t(index.column())].numeric;
    switch (role) {
    case Qt::DisplayRole: return cell().text;
    case Qt::ToolTipRole: return numeric ? QVariant() : plainToolTip(cell().text);
    case Qt::DecorationRole: return !numeric && cell().mark.isValid() ? swatch(cell().mark) : QVariant();
    case Qt::BackgroundRole: return cell().background.isValid() ? cell().background : QVariant();
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || std::size_t(section) >= columns_.size())
        return {};
    const TableColumn& column = columns_[std::size_t(section)];
    switch (role) {
    case Qt::DisplayRole: return column.heading;
    case Qt::ToolTipRole: return column.help.isEmpty() ? QVariant() : plainToolTip(column.help);
    case Qt::TextAlignmentRole: return int(Qt::AlignVCenter | (column.numeric ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::InitialSortOrderRole: return column.numeric ? Qt::DescendingOrder : Qt::AscendingOrder;
    default: return {};
    }
}

} // namespace rondo
