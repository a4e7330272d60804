#include "tests/support/made_up_events.h"
#include "tests/support/menus.h"
#include "tests/ui/fresh_start.h"
#include "tests/ui/window/window_driver.h"
#include "ui/match/timeline/timeline.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QLabel>
#include <QMenu>
#include <QTableView>

using namespace rondo;
using namespace rondo::test;

class TimelineTest : public QObject {
    Q_OBJECT
    std::unique_ptr<WindowDriver> user_;

    Timeline& timeline() { return user_->shown<Timeline>(); }
    QPoint titleOfRow(std::size_t row) { return {20, int(timeline().laneRow(row).center().y())}; }

    QStringList rows() {
        QApplication::processEvents();
        QStringList titles;
        for (const Lane& lane : timeline().lanes().shown)
            titles << lane.title;
        return titles;
    }

    void drag(QPoint from, QPoint to) {
        QTest::mousePress(timeline().viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(timeline().viewport(), to);
        QTest::mouseRelease(timeline().viewport(), Qt::LeftButton, {}, to);
        QApplication::processEvents();
    }

    QMenu& openMenu(QPoint point) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, timeline().viewport()->mapToGlobal(point));
        QApplication::sendEvent(timeline().viewport(), &event);
        return user_->shown<QMenu>();
    }

    void chooseFromMenu(QPoint point, const QString& text) {
        QMenu& menu = openMenu(point);
        const QList<QAction*> entries = menu.actions();
        const auto found = std::ranges::find(entries, text, &QAction::text);
        QVERIFY2(found != entries.end(), qPrintable(text));
        chooseEntry(menu, *found);
        QApplication::processEvents();
    }

private slots:
    void init() {
        user_ = std::make_unique<WindowDriver>();
        Match match;
        match.periods = {{{1, -20 * oneSecond, 100 * oneSecond}}};
        match.codes = CodeLayout::quick();
        match.events = {{.at = {1, 10 * oneSecond}, .team = Team::Home, .endTime = 30 * oneSecond, .code = "Press"},
                        eventAt(40, EventType::Shot),
                        eventAt(50, EventType::Foul)};
        user_->workspace.setMatch(match);
        user_->press(Qt::Key_2, Qt::ControlModifier);
    }

    void cleanup() {
        user_.reset();
        startAfresh();
    }

    void rowsAreMovedHiddenAndShownAgain() {
        QCOMPARE(rows(), QStringList({"Press", "Shot", "Foul"}));
        drag(titleOfRow(2), titleOfRow(0));
        QCOMPARE(rows(), QStringList({"Foul", "Press", "Shot"}));
        chooseFromMenu(titleOfRow(1), "Hide the row");
        chooseFromMenu(titleOfRow(1), "Move up");
        QCOMPARE(rows(), QStringList({"Shot", "Foul"}));
        chooseFromMenu({20, 10}, "Show “Press”");
        QCOMPARE(rows(), QStringList({"Shot", "Foul", "Press"}));
    }

    void aSpanIsTrimmedByItsHandlesAndItsMenu() {
        const auto span = [this] { return *user_->match().findEvent(1); };
        const QPoint fiveSeconds(qRound(5 * timeline().axis().pixelsPerSecond()), 0);
        QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {}, timeline().markRect(1).center().toPoint());
        const QRect box = timeline().markRect(1).toRect();
        drag({box.left(), box.center().y()}, QPoint(box.left(), box.center().y()) + fiveSeconds);
        drag({box.right(), box.center().y()}, QPoint(box.right(), box.center().y()) + fiveSeconds);
        VERIFY_NEAR(toSeconds(span().at.time), 15, 0.2);
        VERIFY_NEAR(toSeconds(*span().endTime), 35, 0.2);
        user_->workspace.playhead().seek({1, 25 * oneSecond});
        chooseFromMenu(timeline().markRect(1).center().toPoint(), "End at the playhead");
        QVERIFY(span().endTime == 25 * oneSecond);
        chooseFromMenu(timeline().markRect(1).center().toPoint(), "Delete");
        QCOMPARE(rows(), QStringList({"Shot", "Foul"}));
    }

    void theClockIsNeverNegative() { QCOMPARE(user_->shown<QLabel>("Match clock").text(), "1st before kick-off"); }

    void phasesAndMomentsAreShownButNotEdited() {
        user_->settle();
        const Event moment{.id = -1,
                           .at = {1, 60 * oneSecond},
                           .team = Team::Away,
                           .source = Source::Measured,
                           .endTime = 70 * oneSecond,
                           .code = "Pressure"};
        const Stretch buildUp{1, 0, 40 * oneSecond};
        user_->workspace.document().setMeasures(
            std::make_shared<Measured>(Measured{{{buildUp, Team::Home, Phase::BuildUp, Phase::HighPress}}, {moment}}));
        QCOMPARE(rows().mid(0, 3), QStringList({"Phases of Home", "Phases of Away", "Press"}));
        QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {},
                          {int(timeline().axis().xOf({1, 20 * oneSecond})), titleOfRow(1).y()});
        QVERIFY(user_->workspace.playhead().clips() == std::vector{buildUp});

        user_->workspace.setFilter({.codes = {"Pressure"}});
        QCOMPARE(rows().back(), "Pressure");
        QMenu& menu = openMenu(timeline().markRect(-1).center().toPoint());
        QCOMPARE(menu.actions().size(), 1);
        menu.close();
        const QAbstractItemModel& list = *user_->shown<QTableView>("Events").model();
        QVERIFY(list.rowCount() == 1 && !list.flags(list.index(0, 0)).testFlag(Qt::ItemIsEditable));
        user_->press(Qt::Key_3, Qt::ControlModifier);
        user_->type("h7m");
        user_->press(Qt::Key_Delete);
        QCOMPARE(user_->workspace.document().undoStack().count(), 0);
    }
};

RONDO_TEST(TimelineTest)
#include "timeline_test.moc"
