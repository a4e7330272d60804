#pragma once

#include "match/geometry.h"

#include <QColor>
#include <QWidget>

#include <functional>

class QSortFilterProxyModel;
class QTableView;

namespace rondo {

struct TableCell {
    QString text;
    double value = unknownValue; ///< what it sorts by; NaN sorts first, or in a column of text by the text
    QColor mark;                 ///< a swatch before the text, where valid
    QColor background;
};

struct TableColumn {
    QString heading;
    QString help;
    bool numeric = true; ///< otherwise it is set left
};

/// A sortable table whose cells are made as they come into view.
class CellTable : public QWidget {
    Q_OBJECT
public:
    using Cells = std::function<TableCell(int row, int column)>;

    explicit CellTable(const QString& name, QWidget* parent = nullptr);

    /// `cells` is kept: it must own what it reads.
    void setCells(std::vector<TableColumn> columns, int rows, Cells cells);
    /// Shows only the rows with `text` in one of their cells.
    void search(const QString& text);
    QTableView& view() const { return *view_; }

signals:
    /// By a click or Enter. Rows count as in setCells(), however the table is sorted.
    void chosen(int row, int column);
    void currentRowChanged(int row);

private:
    class Model;

    Model* model_;
    QSortFilterProxyModel* sorted_;
    QTableView* view_;
};

} // namespace rondo
