#include "match/counted_match.h"
#include "tests/support/made_up_events.h"
#include "tests/support/sample_match.h"
#include "tests/ui/fresh_start.h"
#include "tests/ui/window/window_driver.h"
#include "ui/match/pitch/pitch_view.h"
#include "ui/match/timeline/timeline.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSettings>
#include <QTableView>

using namespace rondo;
using namespace rondo::test;

class LabellingTest : public QObject {
    Q_OBJECT
    std::unique_ptr<WindowDriver> user_;

    void openForLabelling(const Match& match) {
        user_->workspace.setMatch(match);
        user_->press(Qt::Key_3, Qt::ControlModifier);
    }

    void openWithoutTracking() {
        Match match;
        match.periods = {{.span = {1, 0, 120 * oneSecond}}};
        openForLabelling(match);
        user_->press(Qt::Key_Right, Qt::ShiftModifier);
    }

    const Event& current() const { return *user_->workspace.currentEvent(); }

private slots:
    void init() { user_ = std::make_unique<WindowDriver>(); }
    void cleanup() {
        user_.reset();
        startAfresh();
    }

    void aLayoutsKeyWinsOverTheVideos() {
        openWithoutTracking();
        user_->workspace.edit("cameras", [](Match& match) {
            for (const int angle : {0, 1})
                match.videos.push_back({.path = scratchPath("moved.mp4"), .angle = angle, .duration = 120 * oneSecond});
        });
        user_->type("s");
        user_->press(Qt::Key_F6);
        QCOMPARE(current().setPiece, SetPiece::FreeKick);
    }

    void withoutTrackingNumbersAreTypedAndPlacesClicked() {
        openWithoutTracking();
        user_->type("pa14t9k");
        auto& pitch = user_->shown<PitchView>();
        QTest::mouseClick(&pitch, Qt::LeftButton, {}, pitch.transform().map({20, 10}).toPoint());
        QTest::mouseClick(&pitch, Qt::LeftButton, Qt::ShiftModifier, pitch.transform().map({30, -5}).toPoint());
        user_->press(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
        user_->type("n");
        user_->type("gp <b> 1"); // typed into the note, these are no codes
        user_->press(Qt::Key_Return);

        QCOMPARE(user_->match().events.size(), 1U);
        QVERIFY(current().at == Moment({1, 5 * oneSecond}) && current().playerKey() == PlayerKey({Team::Away, "14"}));
        QVERIFY(current().receiver == "9" && current().outcome == Outcome::Complete &&
                current().setPiece == SetPiece::KickOff);
        QVERIFY(distance(current().place, {20, 12}) < 0.3 && distance(current().endPlace, {30, -5}) < 0.3);
        QCOMPARE(current().note, "gp <b> 1");
        QCOMPARE(user_->match().roster.size(), 2U);
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(current().note, "");
    }

    void theScoreFollowsTheEvents() {
        openWithoutTracking();
        user_->press(Qt::Key_G);
        user_->press(Qt::Key_H);
        user_->press(Qt::Key_PageDown);
        user_->press(Qt::Key_G, Qt::ShiftModifier);
        QVERIFY(user_->match().score.goals == std::to_array({1, 1}));
        user_->press(Qt::Key_Delete);
        QVERIFY(user_->match().score.goals == std::to_array({1, 0}));
    }

    void eventsAreRetimedByDragKeyAndTyping() {
        openWithoutTracking();
        user_->press(Qt::Key_F);
        auto& timeline = user_->shown<Timeline>();
        const QPoint from = timeline.markRect(current().id).center().toPoint();
        const QPoint to = from + QPoint(qRound(2 * timeline.axis().pixelsPerSecond()), 0);
        QTest::mousePress(timeline.viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(timeline.viewport(), to);
        QTest::mouseRelease(timeline.viewport(), Qt::LeftButton, {}, to);
        VERIFY_NEAR(toSeconds(current().at.time), 7, 0.05);

        auto& list = user_->shown<QTableView>("Events");
        user_->clickCell(list, 0, 0);
        user_->press(Qt::Key_F2);
        user_->type("1:02,5");
        user_->press(Qt::Key_Return);
        QTRY_COMPARE(current().at.time, 62'500'000);
        user_->press(Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(current().at.time, 62'460'000);
    }

    void manyEventsAreEditedInOneStep() {
        openWithoutTracking();
        for (int pass = 0; pass < 3; ++pass) {
            user_->click("Pass");
            user_->press(Qt::Key_Right, Qt::ShiftModifier);
        }
        auto& list = user_->shown<QTableView>("Events");
        user_->clickCell(list, 0, 1);
        user_->clickCell(list, 2, 1, Qt::ShiftModifier);
        user_->choose("Outcome", "Lost");
        QCOMPARE(std::ranges::count(user_->match().events, Outcome::Lost, &Event::outcome), 3);
        user_->click("Undo");
        QCOMPARE(std::ranges::count(user_->match().events, Outcome::Unknown, &Event::outcome), 3);
    }

    void stretchesAreMarkedAndUnmarked() {
        openWithoutTracking();
        user_->press(Qt::Key_BracketLeft);
        user_->press(Qt::Key_PageDown);
        user_->press(Qt::Key_BracketRight);
        user_->press(Qt::Key_Right, Qt::ShiftModifier);
        user_->press(Qt::Key_Backslash);
        QVERIFY(user_->match().labelled == Stretches({{1, 5 * oneSecond, 65 * oneSecond}}));
        QVERIFY(user_->match().excluded == Stretches({{1, 65 * oneSecond, 70 * oneSecond}}));
        user_->clickTab("Coverage");
        user_->clickCell(user_->shown<QTableView>("Marked stretches"), 1, 0);
        user_->click("Unmark");
        QVERIFY(user_->match().excluded.empty() && !user_->match().labelled.empty());
    }

    void markingAStretchSaysWhichDetectionsItSetsAside() {
        Match match;
        match.periods = {{.span = {1, 0, 120 * oneSecond}}};
        match.events = {eventAt(2, EventType::Pass, "7", Source::Detected),
                        eventAt(9, EventType::Pass, "7", Source::Detected)};
        openForLabelling(match);
        user_->press(Qt::Key_BracketLeft);
        user_->press(Qt::Key_Right, Qt::ShiftModifier);
        user_->press(Qt::Key_BracketRight);
        VERIFY_CONTAINS(user_->message(), "\n1 event(s) that nobody accepted");
    }

    void teamsAreRenamedAndTracksSwapped() {
        openForLabelling(sampleMatch());
        user_->press(Qt::Key_T, Qt::ControlModifier);
        QTest::keyClicks(&user_->shown<QLineEdit>("Away team's name"), " FC");
        user_->choose("Second half", "Home attacks to the right");
        user_->confirmDialog();
        QCOMPARE(user_->match().teamName(Team::Away), "Blacks FC");
        QCOMPARE(user_->match().attackSign(Team::Home, 2), 1);

        user_->press(Qt::Key_Right, Qt::ShiftModifier);
        user_->press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        user_->confirmDialog();
        QVERIFY(user_->match().tracks(1)->find({Team::Home, "7"})->at(60) == Point({-10, 15}));
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(sameMatch(user_->stated(), sampleMatch()));
    }
};

RONDO_TEST(LabellingTest)
#include "labelling_test.moc"
