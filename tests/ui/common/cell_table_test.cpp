#include "tests/support/test.h"
#include "ui/common/cell_table.h"
#include "ui/common/tables.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>
#include <QTableView>

using namespace rondo;

class CellTableTest : public QObject {
    Q_OBJECT
private slots:
    void theNamesStayWhileTheFiguresScroll() {
        CellTable table("Players");
        std::vector<TableColumn> columns(30, {"Figure"});
        columns[0] = {"Player", {}, false};
        table.setCells(columns, 3, [](int item, int column) {
            return TableCell{.text = "1", .background = column == 0 && item == 1 ? Qt::red : Qt::blue};
        });
        table.resize(400, 200);
        table.show();
        QTableView& view = table.view();
        const QPoint name = view.viewport()->mapTo(&table, view.visualRect(view.model()->index(1, 0)).center());
        for (const int scrolled : {0, 500}) {
            view.horizontalScrollBar()->setValue(scrolled);
            QCOMPARE(view.horizontalScrollBar()->value(), scrolled);
            QCOMPARE(table.grab().toImage().pixelColor(name), QColor(Qt::red));
        }
    }

    void sortingAndSearchingKeepTrackOfTheItems() {
        CellTable table("Scorers");
        const QAbstractItemModelTester tester(table.view().model());
        const std::vector<std::array<TableCell, 2>> items{
            {{{"Bea"}, {"9", 9}}}, {{{"ada"}, {"–"}}}, {{{"Cleo"}, {"10", 10}}}};
        table.setCells({{"Name", {}, false}, {"Goals"}}, 3,
                       [&](int item, int column) { return items[std::size_t(item)][std::size_t(column)]; });
        const auto text = [&] { return tableText(*table.view().model()).simplified(); };
        table.selectItem(0);
        table.view().sortByColumn(1, Qt::DescendingOrder);
        QCOMPARE(text(), "Name Goals Cleo 10 Bea 9 ada –");
        QCOMPARE(table.selectedItems(), std::vector{0});
        table.view().sortByColumn(0, Qt::AscendingOrder);
        table.search("A");
        QCOMPARE(text(), "Name Goals ada – Bea 9");
    }
};

RONDO_TEST(CellTableTest)
#include "cell_table_test.moc"
