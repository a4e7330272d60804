#pragma once

#include <QMenu>
#include <QTest>

namespace rondo::test {

/// Chooses `entry` of an open menu with the Return key. Qt 6.8 ignores a click until the real pointer has moved.
inline void chooseEntry(QMenu& menu, QAction* entry) {
    menu.setActiveAction(entry);
    QTest::keyClick(&menu, Qt::Key_Return);
}

} // namespace rondo::test
