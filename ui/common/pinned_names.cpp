#include "ui/common/pinned_names.h"

#include "render/palette.h"

#include <QAbstractItemDelegate>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyleOption>
#include <QTableView>

namespace rondo {

PinnedNames::PinnedNames(QTableView& table) : QWidget(&table), table_(table) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    hide();
    for (const QScrollBar* bar : {table.horizontalScrollBar(), table.verticalScrollBar()}) {
        connect(bar, &QScrollBar::valueChanged, this, &PinnedNames::follow);
        connect(bar, &QScrollBar::rangeChanged, this, &PinnedNames::follow);
    }
    connect(table.horizontalHeader(), &QHeaderView::geometriesChanged, this, &PinnedNames::follow);
    connect(table.horizontalHeader(), &QHeaderView::sectionResized, this, &PinnedNames::follow);
    connect(table.model(), &QAbstractItemModel::modelReset, this, &PinnedNames::follow);
    connect(table.model(), &QAbstractItemModel::layoutChanged, this, &PinnedNames::follow);
}

int PinnedNames::columnCount() const {
    const QAbstractItemModel& model = *table_.model();
    for (int column = 0; column < model.columnCount(); ++column)
        if (!(model.headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt() & Qt::AlignRight))
            return column + 1;
    return 0;
}

void PinnedNames::follow() {
    if (table_.horizontalScrollBar()->value() == 0)
        return hide();
    int width = 0;
    for (int column = 0; column < columnCount(); ++column)
        width += table_.columnWidth(column);
    const QRect room = table_.viewport()->geometry() | table_.horizontalHeader()->geometry();
    setGeometry(room.left(), room.top(), width, room.height());
    show();
    raise();
    update();
}

void PinnedNames::paintEvent(QPaintEvent* /*event*/) {
    const QAbstractItemModel& model = *table_.model();
    const QHeaderView& header = *table_.horizontalHeader();
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    QStyleOptionViewItem cell;
    cell.initFrom(&table_);
    cell.state = QStyle::State_Enabled;
    cell.widget = &table_;
    cell.font = table_.font();
    cell.decorationAlignment = Qt::AlignCenter;
    cell.decorationSize = table_.iconSize();
    for (int column = 0; column < columnCount(); ++column) {
        const int left = header.sectionPosition(column);
        for (int row = std::max(0, table_.rowAt(0));
             row < model.rowCount() && table_.rowViewportPosition(row) < height(); ++row) {
            cell.rect = {left, header.height() + table_.rowViewportPosition(row), header.sectionSize(column),
                         table_.rowHeight(row)};
            table_.itemDelegate()->paint(&painter, cell, model.index(row, column));
        }
        QStyleOptionHeader heading;
        heading.initFrom(&header);
        heading.rect = {left, 0, header.sectionSize(column), header.height()};
        heading.text = model.headerData(column, Qt::Horizontal).toString();
        heading.textAlignment = Qt::Alignment(model.headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt());
        header.style()->drawControl(QStyle::CE_Header, &heading, &painter, &header);
    }
    painter.fillRect(width() - 1, 0, 1, height(), Palette::of(palette()).border);
}

} // namespace rondo
