#include "tests/ui/window/window_driver.h"

#include "ui/window/message_bar.h"
#include "ui/window/preferences.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>

namespace rondo::test {

AppliedTheme::AppliedTheme() {
    if (qApp->styleSheet().isEmpty())
        applyChosenTheme();
}

WindowDriver::WindowDriver() {
    window.resize(1366, 768);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

QWidget* WindowDriver::keyboardOwner() {
    QWidget* front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
    const auto hasKeyboard = [front] {
        return QApplication::activePopupWidget() || QApplication::focusWindow() == front->windowHandle();
    };
    if (!hasKeyboard()) {
        front->activateWindow();
        if (!QTest::qWaitFor(hasKeyboard))
            throw std::runtime_error("the window does not get the keyboard");
    }
    return QApplication::focusWidget() ? QApplication::focusWidget() : front;
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(keyboardOwner(), key, modifiers);
    QApplication::processEvents();
}

void WindowDriver::type(const QString& text) {
    QTest::keyClicks(keyboardOwner(), text);
    QApplication::processEvents();
}

void WindowDriver::click(const QString& buttonName) {
    QTest::mouseClick(&shown<QAbstractButton>(buttonName), Qt::LeftButton);
    QApplication::processEvents();
}

void WindowDriver::clickTab(const QString& title) {
    for (QTabBar* bar : window.findChildren<QTabBar*>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->isVisible() && bar->isTabVisible(tab) && bar->tabText(tab) == title) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                return QApplication::processEvents();
            }
        }
    }
    throw std::runtime_error("no tab " + title.toStdString());
}

void WindowDriver::clickCell(QAbstractItemView& view, int row, int column, Qt::KeyboardModifiers modifiers) {
    const QModelIndex index = view.model()->index(row, column);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(index).center());
    QApplication::processEvents();
}

void WindowDriver::choose(const QString& boxName, const QString& entry) {
    auto& box = shown<QComboBox>(boxName);
    const int row = box.findText(entry);
    QVERIFY2(row >= 0, qPrintable(entry));
    QTest::mouseClick(&box, Qt::LeftButton);
    box.view()->setCurrentIndex(box.model()->index(row, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    QApplication::processEvents();
}

void WindowDriver::chooseFromMenu(const QString& entry) {
    const QList<QAction*> actions = window.findChildren<QAction*>();
    const auto found = std::ranges::find(actions, entry, &QAction::text);
    QVERIFY2(found != actions.end(), qPrintable(entry));
    (*found)->trigger();
}

void WindowDriver::confirmDialog() {
    QTest::mouseClick(shown<QDialogButtonBox>().button(QDialogButtonBox::Ok), Qt::LeftButton);
    QApplication::processEvents();
}

void WindowDriver::drop(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData dragged;
    dragged.setUrls(urls);
    QDragEnterEvent entering({400, 400}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &entering);
    QDropEvent dropping({400, 400}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &dropping);
    settle();
}

void WindowDriver::settle() {
    // A view starts its job from a queued call, which on a busy machine can be one turn of the event loop away.
    for (int idleTurns = 0; idleTurns < 3; idleTurns = workspace.jobs().idle() ? idleTurns + 1 : 0)
        QTest::qWait(5);
}

QString WindowDriver::message() {
    return window.findChild<MessageBar*>()->message();
}

} // namespace rondo::test
