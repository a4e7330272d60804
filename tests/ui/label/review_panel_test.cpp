#include "tests/support/made_up_events.h"
#include "tests/support/test.h"
#include "ui/label/review_panel.h"

#include <QAbstractItemModelTester>
#include <QPushButton>
#include <QShortcut>
#include <QSignalSpy>
#include <QTableView>

using namespace rondo;

namespace {

/// Its queue is, by id: 3 (the shot), 6 (a doubtful player), 2, 4, 1, 5.
Match matchToReview() {
    Match match;
    for (const double confidence : {0.92, 0.5, 0.99, 0.7, 0.95}) {
        const double time = 20 * double(match.events.size() + 1);
        match.events.emplace_back(test::eventAt(time, EventType::Pass, "7", Source::Detected)).confidence = confidence;
    }
    match.events[2].type = EventType::Shot;
    match.events.emplace_back(test::eventAt(150, EventType::Pass, "7", Source::Provider)).labels = {
        {"alignment", "doubtful player"}, {"player at the ball", "away 4"}};
    return match;
}

struct OpenReview {
    Workspace workspace;
    ReviewPanel panel{workspace};
    QTableView* table = panel.findChild<QTableView*>();
    QAbstractItemModelTester tester{table->model()};

    OpenReview() {
        workspace.setMatch(matchToReview());
        panel.resize(340, 560);
        panel.show();
        table->setFocus();
    }
    Event event(EventId id) const { return *workspace.match().findEvent(id); }
};

} // namespace

class ReviewPanelTest : public QObject {
    Q_OBJECT
private slots:
    void eachVerdictIsOneKeyAndPlaysTheNext() {
        OpenReview review;
        QVERIFY(QTest::qWaitForWindowActive(&review.panel));
        const QShortcut windowsOwn(Qt::Key_C, &review.panel);
        QTest::keyClick(review.table, Qt::Key_A);
        QCOMPARE(review.event(3).review, Review::Accepted);
        QVERIFY(review.workspace.playhead().playing());
        QCOMPARE(review.workspace.selection(), std::vector<EventId>{6});

        QTest::keyClick(review.table, Qt::Key_L);
        QCOMPARE(review.event(6).playerKey(), (PlayerKey{Team::Away, "4"}));
        QVERIFY(review.event(6).labels.empty());
        QTest::keyClick(review.table, Qt::Key_X);
        QCOMPARE(review.event(2).review, Review::Rejected);
        QTest::keyClick(review.table, Qt::Key_C);
        QCOMPARE(review.event(4).type, EventType::Clearance);
        review.workspace.playhead().seek({1, 22 * oneSecond});
        QTest::keyClick(review.table, Qt::Key_T);
        QCOMPARE(review.event(1).at.time, 22 * oneSecond);
        QCOMPARE(review.table->model()->rowCount(), 1);

        review.workspace.document().undoStack().setIndex(0);
        QTRY_COMPARE(review.table->model()->rowCount(), 6);
    }

    void manyAreAcceptedInOneUndoStep() {
        OpenReview review;
        for (QPushButton* button : review.panel.findChildren<QPushButton*>())
            if (button->text() == "Accept all (3)")
                QTest::mouseClick(button, Qt::LeftButton);
        QCOMPARE(review.table->model()->rowCount(), 3);
        QTest::keyClick(review.table, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(review.table, Qt::Key_A);
        QVERIFY(std::ranges::all_of(review.workspace.match().events, &Event::confirmed));
        QCOMPARE(review.workspace.document().undoStack().count(), 2);
        QVERIFY(!review.table->isVisible());
    }

    void aFarPlayheadDoesNotRetime() {
        OpenReview review;
        QSignalSpy notices(&review.workspace, &Workspace::noticed);
        QTest::keyClick(review.table, Qt::Key_T);
        QCOMPARE(notices.size(), 1);
        QCOMPARE(review.workspace.document().undoStack().count(), 0);
    }

    void aVerdictIsOnTheEventThatWasChosenElsewhere() {
        OpenReview review;
        review.panel.hide();
        review.workspace.select({4});
        review.panel.show();
        QTest::keyClick(review.panel.focusWidget(), Qt::Key_X);
        QCOMPARE(review.event(4).review, Review::Rejected);
    }

    void followsTheSharedFilter() {
        OpenReview review;
        review.workspace.setFilter({.types = {EventType::Shot}});
        QTRY_COMPARE(review.table->model()->rowCount(), 1);
    }
};

RONDO_TEST(ReviewPanelTest)
#include "review_panel_test.moc"
