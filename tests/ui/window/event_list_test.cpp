#include "tests/support/made_up_events.h"
#include "tests/support/menus.h"
#include "tests/ui/window/window_driver.h"
#include "ui/match/events/event_fields.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QTableView>

using namespace rondo;
using namespace rondo::test;

class EventListTest : public QObject {
    Q_OBJECT
    std::unique_ptr<WindowDriver> user_;

    QTableView& list() {
        user_->settle();
        return user_->shown<QTableView>("Events");
    }

    /// The column at the right edge of the first view, or -1 where the edge cuts through one.
    int lastWholeColumn() {
        const QTableView& table = list();
        const int edge = table.viewport()->width();
        return table.columnAt(edge - 1) == table.columnAt(edge) ? -1 : table.columnAt(edge - 1);
    }

private slots:
    void init() {
        Match match;
        match.periods = {{{1, -10 * oneSecond, 600 * oneSecond}}};
        match.events = {eventAt(-3, EventType::Pass), eventAt(20, EventType::Shot), eventAt(40, EventType::Other)};
        match.events[1].outcome = Outcome::Saved;
        match.events[2].code = "Press";
        match.events[2].labels = {{"Height", "High"}};
        match.orderEvents();
        match.coverContent();
        user_ = std::make_unique<WindowDriver>();
        user_->workspace.setMatch(match);
        user_->clickTab("Match");
    }

    void cleanup() { user_.reset(); }

    void theFirstViewEndsWithAWholeColumn() {
        QCOMPARE(lastWholeColumn(), int(EventField::Outcome));
        user_->workspace.setFilter({.codes = {"Press"}});
        QCOMPARE(lastWholeColumn(), int(EventField::Descriptors));
        user_->workspace.setFilter({});
        QCOMPARE(lastWholeColumn(), int(EventField::Outcome));
        user_->window.resize(1920, 1080);
        QCOMPARE(lastWholeColumn(), int(EventField::Descriptors));
    }

    void aTimeBeforeTheKickOffIsNotNegative() {
        const QAbstractItemModel& model = *list().model();
        QCOMPARE(model.index(0, 0).data().toString(), "Before");
        VERIFY_CONTAINS(model.index(0, 0).data(Qt::ToolTipRole).toString(), "1st before kick-off");
        QCOMPARE(model.index(1, 0).data().toString(), "00:20.0");
    }

    void aRightClickOffersTheEventsMenu() {
        QTableView& table = list();
        const QPoint point = table.visualRect(table.model()->index(1, 1)).center();
        QTest::mouseClick(table.viewport(), Qt::RightButton, {}, point);
        QContextMenuEvent request(QContextMenuEvent::Mouse, point, table.viewport()->mapToGlobal(point));
        QApplication::sendEvent(table.viewport(), &request);
        auto& menu = user_->shown<QMenu>();
        const QList<QAction*> entries = menu.actions();
        QCOMPARE(entries.back()->text(), "Copy table");
        chooseEntry(menu, *std::ranges::find(entries, "Delete", &QAction::text));
        QCOMPARE(std::ranges::count(user_->match().events, EventType::Shot, &Event::type), 0);
    }
};

RONDO_TEST(EventListTest)
#include "event_list_test.moc"
