#pragma once

#include <QAbstractTableModel>

#include <functional>

namespace rondo {

/// A read-only table of plain text. Cells are made as they come into view, so a long table costs nothing.
class TextTableModel : public QAbstractTableModel {
public:
    using Cell = std::function<QString(int row, int column)>;

    using QAbstractTableModel::QAbstractTableModel;

    /// `cell` is kept: it must own what it reads.
    void reset(const QStringList& headers, int rows, Cell cell);
    void reset(const QStringList& headers, const QList<QStringList>& rows);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(headers_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList headers_;
    int rows_ = 0;
    Cell cell_;
};

} // namespace rondo
