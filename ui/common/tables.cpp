#include "ui/common/tables.h"

#include "base/tr.h"
#include "io/text/csv_cell.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QTableWidget>

namespace rondo {

namespace {

/// Under a style sheet Qt measures a heading a little narrower than it paints it, which cuts off the last letter.
class RoomyHeader : public QHeaderView {
public:
    explicit RoomyHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) { setSectionsClickable(true); }

protected:
    QSize sectionSizeFromContents(int section) const override {
        return QHeaderView::sectionSizeFromContents(section) + QSize(4, 0);
    }
};

void styleTable(QTableView* table, const QString& accessibleName) {
    table->setHorizontalHeader(new RoomyHeader(table));
    table->setAccessibleName(accessibleName);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setAlternatingRowColors(true);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(24);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setResizeContentsPrecision(50);
}

} // namespace

QTableWidget* makeEditableTable(const QString& accessibleName, const QStringList& headers) {
    auto* table = new QTableWidget(0, int(headers.size()));
    styleTable(table, accessibleName);
    table->setHorizontalHeaderLabels(headers);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->verticalHeader()->setDefaultSectionSize(28);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    return table;
}

QTableView* makeTable(const QString& accessibleName) {
    auto* table = new QTableView;
    styleTable(table, accessibleName);

    auto* copy = new QAction(Tr::tr("Copy table"), table);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(copy, &QAction::triggered, table, [table] {
        QList<int> rows;
        for (const QModelIndex& index : table->selectionModel()->selectedRows())
            rows << index.row();
        QApplication::clipboard()->setText(tableText(*table->model(), rows.size() > 1 ? rows : QList<int>()));
    });
    table->addAction(copy);
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    return table;
}

QString tableText(const QAbstractItemModel& model, QList<int> rows) {
    if (rows.isEmpty()) {
        rows.resize(model.rowCount());
        std::iota(rows.begin(), rows.end(), 0);
    }
    std::ranges::sort(rows);
    rows.prepend(-1); // the header
    QString text;
    for (const int row : rows) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            const QString cell = (row < 0 ? model.headerData(column, Qt::Horizontal) : model.index(row, column).data())
                                     .toString()
                                     .simplified();
            bool isNumber = false;
            QLocale().toDouble(cell, &isNumber);
            const QString guarded = isNumber ? cell : guardedText(cell);
            cells << (guarded.contains('"') ? '"' + QString(guarded).replace('"', "\"\"") + '"' : guarded);
        }
        text += cells.join('\t') + '\n';
    }
    return text;
}

} // namespace rondo
