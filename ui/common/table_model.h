#pragma once

#include "match/geometry.h"

#include <QAbstractTableModel>
#include <QColor>

#include <functional>

namespace rondo {

struct TableCell {
    QString text;
    double value = unknownValue; ///< what it sorts by; NaN is lowest, and equal values sort by their text
    QColor mark;                 ///< a swatch before the text, where valid
    QColor background;
};

struct TableColumn {
    QString heading;
    QString help;
    bool numeric = true; ///< otherwise it is set left
};

/// The model of every read-only table. Cells are made as they come into view, so a long table costs nothing until it is
/// sorted or searched. An item is a row as it was given, wherever it is then shown.
class TableModel : public QAbstractTableModel {
public:
    using Cells = std::function<TableCell(int item, int column)>;
    using Texts = std::function<QString(int item, int column)>;

    using QAbstractTableModel::QAbstractTableModel;

    /// `cells` is kept: it must own what it reads. The order and the search stay in force.
    void setCells(std::vector<TableColumn> columns, int items, Cells cells);
    /// The same for plain text, set left.
    void reset(const QStringList& headings, int items, Texts texts);
    void reset(const QStringList& headings, const QList<QStringList>& items);

    /// Shows only the items with `text` in a column that is not numeric, in any letter case.
    void search(const QString& text);
    /// By -1, or any other column that there is not, in the order given. The selection follows its items.
    void sort(int column, Qt::SortOrder order) override;
    /// -1 for a row that there is not.
    int itemAt(int row) const { return std::size_t(row) < shown_.size() ? shown_[std::size_t(row)] : -1; }
    /// -1 for an item that is not shown.
    int rowOf(int item) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(shown_.size()); }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(columns_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void arrange();

    std::vector<TableColumn> columns_;
    int items_ = 0;
    Cells cells_;
    QString sought_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    std::vector<int> shown_; ///< the item of each row
};

} // namespace rondo
