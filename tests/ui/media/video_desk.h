#pragma once

#include "simulate/simulate.h"
#include "tests/support/test.h"
#include "tests/support/video/numbered_video.h"

#include "ui/common/widgets.h"
#include "ui/media/video/match_video_view.h"
#include "ui/media/video/video_controller.h"
#include "ui/media/video/video_pane.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>

namespace rondo::test {

/// A window with the video pane and one side panel, on a workspace of its own.
template <class Panel>
struct VideoDesk {
    Workspace workspace;
    QWidget window;
    VideoPane* pane = new VideoPane(workspace);
    Panel* panel = new Panel(workspace);

    VideoDesk() {
        qputenv("PULSE_SERVER", "unix:" + scratchPath("no-audio-device").toUtf8());
        panel->setFixedWidth(340);
        window.setLayout(makeRow({pane, panel}));
        window.resize(900, 520);
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window did not open");
    }

    int numberShown() const { return numberOn(pane->view().picture()); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }
};

/// Two halves of 30 s.
inline Match briefMatch() {
    SimulationSettings settings;
    settings.periodLength = 30 * oneSecond;
    return simulateMatch(settings);
}

/// The visible control with this accessible name, or null.
template <class Widget = QWidget>
Widget* controlNamed(const QWidget& parent, const QString& name) {
    QCoreApplication::processEvents();
    for (Widget* widget : parent.findChildren<Widget*>())
        if (widget->accessibleName() == name && widget->isVisible())
            return widget;
    return nullptr;
}

inline void clickControl(const QWidget& parent, const QString& name) {
    QTRY_VERIFY2(controlNamed<QAbstractButton>(parent, name) &&
                     controlNamed<QAbstractButton>(parent, name)->isEnabled(),
                 qPrintable(name));
    QTest::mouseClick(controlNamed<QAbstractButton>(parent, name), Qt::LeftButton);
}

/// Hands the next modal dialog of this type to `answer`.
template <class Dialog>
void whenAsked(const std::function<void(Dialog&)>& answer) {
    QTimer::singleShot(10, qApp, [answer] {
        auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
        dialog ? answer(*dialog) : whenAsked(answer);
    });
}

inline void answerWithFile(const QString& path) {
    whenAsked<QFileDialog>([path](QFileDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

} // namespace rondo::test
