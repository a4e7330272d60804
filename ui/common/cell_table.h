#pragma once

#include "ui/common/table_model.h"

#include <QWidget>

class QTableView;

namespace rondo {

/// A view of a TableModel that sorts by a click on a heading and fits its columns to their text.
class CellTable : public QWidget {
    Q_OBJECT
public:
    explicit CellTable(const QString& name, QWidget* parent = nullptr);

    /// See TableModel::setCells().
    void setCells(std::vector<TableColumn> columns, int items, TableModel::Cells cells);
    void search(const QString& text) { model_->search(text); }
    std::vector<int> selectedItems() const;
    /// Selects it alone, or nothing for -1.
    void selectItem(int item);
    QTableView& view() const { return *view_; }

signals:
    /// By a click or Enter.
    void chosen(int item, int column);
    void currentItemChanged(int item);
    void selectionChanged();

private:
    TableModel* model_;
    QTableView* view_;
};

} // namespace rondo
