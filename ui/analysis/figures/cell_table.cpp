#include "ui/analysis/figures/cell_table.h"

#include "ui/common/icons.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>

namespace rondo {

class CellTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(std::vector<TableColumn> columns, int rows, Cells cells) {
        beginResetModel();
        columns_ = std::move(columns);
        rows_ = rows;
        cells_ = std::move(cells);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(columns_.size()); }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const auto cell = [&] { return cells_(index.row(), index.column()); };
        const bool numeric = columns_[std::size_t(index.column())].numeric;
        switch (role) {
        case Qt::DisplayRole: return cell().text;
        case Qt::UserRole:
            return numeric || !std::isnan(cell().value) ? QVariant(std::fmax(-1, cell().value)) : cell().text;
        case Qt::DecorationRole: return !numeric && cell().mark.isValid() ? swatch(cell().mark) : QVariant();
        case Qt::BackgroundRole: return cell().background.isValid() ? cell().background : QVariant();
        case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
        default: return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || std::size_t(section) >= columns_.size())
            return {};
        const TableColumn& column = columns_[std::size_t(section)];
        switch (role) {
        case Qt::DisplayRole: return column.heading;
        case Qt::ToolTipRole: return plainToolTip(column.help);
        case Qt::TextAlignmentRole: return int(Qt::AlignVCenter | (column.numeric ? Qt::AlignRight : Qt::AlignLeft));
        case Qt::InitialSortOrderRole: return column.numeric ? Qt::DescendingOrder : Qt::AscendingOrder;
        default: return {};
        }
    }

private:
    std::vector<TableColumn> columns_;
    int rows_ = 0;
    Cells cells_;
};

CellTable::CellTable(const QString& name, QWidget* parent)
    : QWidget(parent), model_(new Model(this)), sorted_(new QSortFilterProxyModel(this)), view_(makeTable(name)) {
    sorted_->setSourceModel(model_);
    sorted_->setSortRole(Qt::UserRole);
    sorted_->setSortLocaleAware(true);
    sorted_->setFilterKeyColumn(-1);
    sorted_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    view_->setModel(sorted_);
    view_->setIconSize({9, 9});
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    view_->horizontalHeader()->setSortIndicatorClearable(true);
    view_->horizontalHeader()->setMaximumSectionSize(230);
    view_->setSortingEnabled(true);
    setLayout(makeColumn({view_}));

    const auto choose = [this](const QModelIndex& index) {
        emit chosen(sorted_->mapToSource(index).row(), index.column());
    };
    connect(view_, &QTableView::clicked, this, choose);
    connect(view_, &QTableView::activated, this, choose);
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { emit currentRowChanged(sorted_->mapToSource(index).row()); });
}

void CellTable::setCells(std::vector<TableColumn> columns, int rows, Cells cells) {
    const int count = int(columns.size());
    if (sorted_->sortColumn() >= count)
        view_->sortByColumn(-1, Qt::AscendingOrder);
    // Sized by the first rows' text alone: asking the style about every cell would stall a wide table.
    const QFontMetrics metrics = view_->fontMetrics();
    std::vector<int> widths;
    for (int column = 0; column < count; ++column) {
        const TableColumn& about = columns[std::size_t(column)];
        int width = std::max(32, metrics.horizontalAdvance(about.heading) + 4);
        for (int row = 0; row < std::min(rows, about.numeric ? 3 : 60); ++row)
            width = std::max(width, metrics.horizontalAdvance(cells(row, column).text) + (about.numeric ? 0 : 16));
        widths.push_back(width + 16);
    }
    model_->reset(std::move(columns), rows, std::move(cells));
    for (int column = 0; column < count; ++column)
        view_->setColumnWidth(column, widths[std::size_t(column)]);
}

void CellTable::search(const QString& text) {
    sorted_->setFilterFixedString(text.trimmed());
}

} // namespace rondo
