#include "ui/common/cell_table.h"

#include "ui/common/pinned_names.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <set>

namespace rondo {

CellTable::CellTable(const QString& name, QWidget* parent)
    : QWidget(parent), model_(new TableModel(this)), view_(makeTable(name)) {
    view_->setModel(model_);
    view_->setIconSize({9, 9});
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    view_->horizontalHeader()->setSortIndicatorClearable(true);
    view_->horizontalHeader()->setMaximumSectionSize(230);
    view_->setSortingEnabled(true);
    new PinnedNames(*view_);
    setLayout(makeColumn({view_}));

    const auto choose = [this](const QModelIndex& index) { emit chosen(model_->itemAt(index.row()), index.column()); };
    connect(view_, &QTableView::clicked, this, choose);
    connect(view_, &QTableView::activated, this, choose);
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { emit currentItemChanged(model_->itemAt(index.row())); });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CellTable::selectionChanged);
}

void CellTable::setCells(std::vector<TableColumn> columns, int items, TableModel::Cells cells) {
    const int count = int(columns.size());
    if (view_->horizontalHeader()->sortIndicatorSection() >= count)
        view_->sortByColumn(-1, Qt::AscendingOrder);
    // Sized by the first rows' text alone: asking the style about every cell would stall a wide table.
    const QFontMetrics metrics = view_->fontMetrics();
    std::vector<int> widths;
    for (int column = 0; column < count; ++column) {
        const TableColumn& about = columns[std::size_t(column)];
        int width = std::max(32, metrics.horizontalAdvance(about.heading) + 4);
        for (int row = 0; row < std::min(items, about.numeric ? 3 : 60); ++row)
            width = std::max(width, metrics.horizontalAdvance(cells(row, column).text) + (about.numeric ? 0 : 16));
        widths.push_back(std::min(width + 16, view_->horizontalHeader()->maximumSectionSize()));
    }
    model_->setCells(std::move(columns), items, std::move(cells));
    for (int column = 0; column < count; ++column)
        view_->setColumnWidth(column, widths[std::size_t(column)]);
}

std::vector<int> CellTable::selectedItems() const {
    std::set<int> items;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            items.insert(model_->itemAt(row));
    return {items.begin(), items.end()};
}

void CellTable::selectItem(int item) {
    view_->selectionModel()->setCurrentIndex(model_->index(model_->rowOf(item), 0),
                                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

} // namespace rondo
