#pragma once

#include "base/random.h"
#include "document/playlists.h"
#include "tests/ui/window/window_driver.h"
#include "ui/library/library_page.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QComboBox>
#include <QTabBar>
#include <QThread>
#include <QTimer>
#include <QWindow>

namespace rondo::test {

/// A user who presses and clicks whatever is on screen.
class Walker {
public:
    /// Only one who may roam the library opens other matches, and plays playlists across them.
    enum class Reach : std::uint8_t { OpenMatch, Library };

    Walker(WindowDriver& user, std::uint64_t seed, Reach reach = Reach::OpenMatch)
        : user_(user), random_(seed), reach_(reach) {
        // A menu or a dialog that waits for an answer gets none.
        QObject::connect(&dismissal_, &QTimer::timeout, [this] {
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
            else if (QWidget* dialog = QApplication::activeModalWidget();
                     dialog && QThread::currentThread()->loopLevel() > loopLevel_)
                dialog->close();
        });
        dismissal_.start(5);
    }

    void act() {
        const double choice = random_.uniform();
        if (reach_ == Reach::Library && random_.chance(0.3))
            roam();
        else if (choice < 0.45)
            pressAKey();
        else if (choice < 0.7)
            clickAButton();
        else if (choice < 0.93)
            clickOrDrag();
        else if (choice < 0.97)
            user_.press(Qt::Key(Qt::Key_2 + int(random_.index(random_.chance(0.6) ? 2 : pageCount - 1))),
                        Qt::ControlModifier);
        else
            cancelAJob();
        if (reach_ == Reach::OpenMatch && user_.window.findChild<LibraryPage*>()->isVisible())
            user_.window.showPage(Page::Match);
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void closeOtherWindows() {
        for (QWidget* other : QApplication::topLevelWidgets())
            if (other != &user_.window && other->isVisible())
                other->close();
    }

private:
    template <class Widget>
    Widget* pickShown() {
        const QWidget* front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &user_.window;
        QList<Widget*> widgets = front->findChildren<Widget*>();
        widgets.removeIf([](const QWidget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : widgets[qsizetype(random_.index(widgets.size()))];
    }

    void pressAKey() {
        static const QStringList keys =
            QString("P P P R S G C W V O F D Y B U Shift+G H A 1 4 7 9 T X K N M [ ] \\ , . + - "
                    "Space Space Shift+Space Left Right Up Down Shift+Left Shift+Right Shift+Right Alt+Left Alt+Right "
                    "Alt+Right PgUp "
                    "PgDown Home End Del Esc Esc Esc Return Return Tab F2 ? Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+A Ctrl+C Ctrl+D "
                    "Ctrl+L Ctrl+T "
                    "Ctrl+Shift+T Ctrl+Left Ctrl+Right Ctrl+Shift+Up Ctrl+0")
                .split(' ');
        const QKeyCombination key = QKeySequence(keys[qsizetype(random_.index(keys.size()))])[0];
        user_.press(key.key(), key.keyboardModifiers());
    }

    void clickAButton() {
        if (auto* button = pickShown<QAbstractButton>())
            QTest::mouseClick(button, Qt::LeftButton);
    }

    /// On anything: a list's cell, a tab, a chart, the pitch or the timeline.
    void clickOrDrag() {
        QWidget* area = random_.chance(0.6) ? pickShown<QAbstractScrollArea>() : pickShown<QWidget>();
        if (const auto* scrolling = qobject_cast<QAbstractScrollArea*>(area))
            area = scrolling->viewport();
        if (!area || area->size().isEmpty())
            return;
        const auto somewhere = [this, size = area->size()] {
            return QPoint(int(random_.index(size.width())), int(random_.index(size.height())));
        };
        const QPoint from = somewhere();
        const QPoint to = random_.chance(0.3) ? somewhere() : from;
        const Qt::KeyboardModifiers modifiers = random_.chance(0.15) ? Qt::ShiftModifier : Qt::NoModifier;
        QWindow* window = area->window()->windowHandle();
        const QPoint corner = area->mapTo(area->window(), QPoint());
        QTest::mousePress(window, Qt::LeftButton, modifiers, corner + from);
        QTest::mouseMove(window, corner + to);
        QTest::mouseRelease(window, Qt::LeftButton, modifiers, corner + to);
    }

    /// Goes to any page or tab, or changes any choice, such as that of the matches.
    void roam() {
        const double choice = random_.uniform();
        if (choice < 0.25) {
            user_.press(Qt::Key(Qt::Key_1 + int(random_.index(pageCount))), Qt::ControlModifier);
        } else if (choice < 0.32) {
            emit Playlists::of(user_.workspace).showRequested(pickPlaylist(), 0);
        } else if (auto* box = pickShown<QComboBox>(); box && choice < 0.7) {
            QTest::keyClick(box, random_.chance(0.7) ? Qt::Key_Down : Qt::Key_Up);
        } else if (auto* tabs = pickShown<QTabBar>(); tabs && tabs->count() > 0) {
            const int tab = int(random_.index(std::size_t(tabs->count())));
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        }
        QTest::qWait(10); // so that quick jobs end, and their pages fill
    }

    PlaylistKey pickPlaylist() {
        const std::vector<PlaylistKey> keys = Playlists::of(user_.workspace).keys();
        return keys.empty() ? PlaylistKey() : keys[random_.index(keys.size())];
    }

    void cancelAJob() {
        if (const std::vector<Jobs::Status> jobs = user_.workspace.jobs().statuses(); !jobs.empty())
            user_.workspace.jobs().cancel(jobs[random_.index(jobs.size())].id);
        else
            closeOtherWindows();
    }

    WindowDriver& user_;
    Random random_;
    Reach reach_;
    QTimer dismissal_;
    int loopLevel_ = QThread::currentThread()->loopLevel();
};

} // namespace rondo::test
