#pragma once

#include "tests/support/test.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>

class QAbstractItemView;

namespace rondo::test {

/// The program applies its theme before it makes any widget.
struct AppliedTheme {
    AppliedTheme();
};

/// The real window, worked as a user would: by keys, clicks and drops. Controls are found by their accessible names.
class WindowDriver : AppliedTheme {
public:
    WindowDriver();

    Workspace workspace;
    MainWindow window{workspace};

    const CountedMatch& match() const { return workspace.match(); }
    /// What its project should hold.
    const Match& stated() { return *workspace.document().stated(); }
    Moment now() { return workspace.playhead().moment(); }

    /// The shown widget of that type and, if given, name. Throws where there is none.
    template <class Widget>
    Widget& shown(const QString& name = {}) {
        for (Widget* widget : window.findChildren<Widget*>())
            if (widget->isVisible() && (name.isEmpty() || widget->accessibleName() == name))
                return *widget;
        throw std::runtime_error("not shown: " + name.toStdString() + ' ' + Widget::staticMetaObject.className());
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void click(const QString& buttonName);
    void clickTab(const QString& title);
    void clickCell(QAbstractItemView& view, int row, int column, Qt::KeyboardModifiers modifiers = {});
    /// Opens the list of a combo box and clicks an entry.
    void choose(const QString& boxName, const QString& entry);
    void chooseFromMenu(const QString& entry);
    /// Clicks OK in the dialog that is shown.
    void confirmDialog();
    /// Drops files on the window, and waits for all that this starts.
    void drop(const QStringList& paths);
    /// Waits until no job runs and the views have caught up.
    void settle();
    /// The notice or error on screen.
    QString message();

private:
    /// Brings the dialog or the window to the front, which a closed menu does not do without a window manager.
    QWidget* keyboardOwner();
};

} // namespace rondo::test
