#pragma once

#include "document/workspace.h"
#include "tests/support/controls.h"

#include <QAbstractItemModelTester>
#include <QTabWidget>
#include <QTableView>

namespace rondo::test {

/// A page on a workspace of its own, at the size that it has in a window of 1366 x 768.
template <class Page>
struct ShownPage {
    Workspace workspace;
    Page page{workspace};

    ShownPage() {
        for (QTableView* table : page.template findChildren<QTableView*>())
            new QAbstractItemModelTester(table->model(), table);
        page.resize(1366, 660);
        page.show();
        settle();
    }

    /// A job's result may start another job, after a turn of the event loop.
    void settle() {
        for (int quietTurns = 0; quietTurns < 5;) {
            QTest::qWait(1);
            quietTurns = workspace.jobs().idle() ? quietTurns + 1 : 0;
        }
    }

    template <class Widget>
    Widget& shown(const QString& name = {}) {
        return shownControl<Widget>(page, name);
    }

    void press(const QString& buttonName) {
        clickButton(page, buttonName);
        settle();
    }

    void pressAndChoose(const QString& buttonName, const QString& path) {
        answerFileDialog(path);
        press(buttonName);
    }

    void clickTab(const QString& tabsName, int index) {
        QTabBar* bar = shown<QTabWidget>(tabsName).tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
        settle();
    }
};

} // namespace rondo::test
