#pragma once

#include "tests/support/test.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>

// Finds and works the controls of a page that is shown by itself.
namespace rondo::test {

/// The visible control of that type and, if given, accessible name. Throws where there is none.
template <class Widget>
Widget& shownControl(const QWidget& parent, const QString& name = {}) {
    for (Widget* widget : parent.findChildren<Widget*>())
        if (widget->isVisible() && (name.isEmpty() || widget->accessibleName() == name))
            return *widget;
    throw std::runtime_error("not shown: " + name.toStdString() + ' ' + Widget::staticMetaObject.className());
}

inline void clickButton(const QWidget& parent, const QString& name) {
    QTest::mouseClick(&shownControl<QAbstractButton>(parent, name), Qt::LeftButton, {}, {9, 9});
}

inline void clickRow(QAbstractItemView& view, int row) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(row, 0)).center());
}

/// The visible labels, one a line.
inline QString shownText(const QWidget& parent) {
    QString text;
    for (const QLabel* label : parent.findChildren<QLabel*>())
        if (label->isVisible())
            text += label->text() + '\n';
    return text;
}

/// Types `path` into the next file dialog, and accepts it.
inline void answerFileDialog(const QString& path) {
    QTimer::singleShot(10, qApp, [path] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return answerFileDialog(path);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
}

} // namespace rondo::test
