#include "io/write/tracking_csv.h"
#include "match/player_names.h"
#include "simulate/simulate.h"
#include "tests/support/sample_match.h"
#include "tests/ui/fresh_start.h"
#include "tests/ui/window/window_driver.h"
#include "ui/import/mapping/mapping_dialog.h"
#include "ui/match/pitch/pitch_view.h"
#include "ui/match/timeline/timeline.h"
#include "ui/media/playlists/presenter.h"
#include "ui/window/demo.h"
#include "ui/window/key_sheet.h"
#include "ui/window/scoreboard.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>

using namespace rondo;
using namespace rondo::test;

class BrowsingTest : public QObject {
    Q_OBJECT
    Match demo_;

private slots:
    void initTestCase() { demo_ = simulateMatch(demoSettings()); }

    void theDemoOpensAndAClickPlaysAnEvent() {
        WindowDriver user;
        user.click("Open the demo");
        QTRY_VERIFY_WITH_TIMEOUT(user.workspace.hasMatch(), 60'000);
        QVERIFY(user.match().simulated);
        auto& list = user.shown<QTableView>("Events");
        const QAbstractItemModelTester tester(list.model());
        QTRY_COMPARE(list.model()->rowCount(), int(demo_.events.size()));

        user.clickCell(list, 30, 1);
        const Event& clicked = demo_.events[30];
        QCOMPARE(user.workspace.currentEvent()->id, clicked.id);
        QVERIFY(user.workspace.playhead().playing() && user.now() < clicked.at);
        user.press(Qt::Key_Space);
        QVERIFY(!user.workspace.playhead().playing());
    }

    void theDemoBringsATourAndALeagueToAnEmptyLibrary() {
        startAfresh();
        WindowDriver user;
        user.click("Open the demo");
        QTRY_VERIFY_WITH_TIMEOUT(user.workspace.hasMatch(), 60'000);
        QCOMPARE(user.workspace.library().entries().size(), 6U);
        user.click("Watch the tour");
        QTRY_VERIFY(user.shown<Presenter>().playing());
        user.press(Qt::Key_Escape);

        user.workspace.jobs().cancelMatchJobs();

        startAfresh();
        const Demo alone = makeDemo(false, {});
        QVERIFY(alone.league.empty());
        QCOMPARE(alone.tour.clips.size(), 6U); // the demo holds a moment of each kind
        QVERIFY(lengthOf(alone.tour.clips) < 45 * oneSecond);
    }

    void theNarrowListShowsSurnames() {
        WindowDriver user;
        Match match = demo_;
        const Event first = match.events.front();
        std::ranges::find(match.roster, first.playerKey(), &Player::key)->name = "Anna Maria van Example";
        user.workspace.setMatch(match);
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.settle();
        const QModelIndex cell = user.shown<QTableView>("Events").model()->index(0, 2);
        QCOMPARE(cell.data().toString(), first.player + " van Example");
        VERIFY_CONTAINS(cell.data(Qt::ToolTipRole).toString(), "Anna Maria");
        QCOMPARE(shortPlayerName(match, {Team::Home, "DFL-OBJ-0002HE"}), "…02HE");
        match.roster.front().name = "A. De Example";
        QCOMPARE(shortPlayerName(match, match.roster.front().key), match.roster.front().key.number + " De Example");
    }

    void aMatchWithoutTeamNamesIsNamedAfterItsFiles() {
        WindowDriver user;
        user.drop({sourcePath("tests/fixtures/samples/plain/tracking.csv")});
        QCOMPARE(user.match().displayTitle(), "plain");
        user.drop({scratchFile("cup final.csv", "period,time,type\n1,1,pass\n")});
        user.click("Open as another match");
        user.settle();
        VERIFY_CONTAINS(user.window.windowTitle(), "cup final");
    }

    void anUnknownTableOpensThroughItsMapping() {
        WindowDriver user;
        user.drop({sourcePath("tests/fixtures/samples/mapped-long/table.csv")});
        QTest::keyClick(&user.shown<MappingDialog>(), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(user.workspace.hasMatch(), 60'000);
        QCOMPARE(user.match().displayTitle(), "North – South");
    }

    void theKeysDrivePlayback() {
        WindowDriver user;
        user.workspace.setMatch(demo_);
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.press(Qt::Key_Right);
        QCOMPARE(user.now().time, demo_.tracks(1)->times[1]);
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        const Moment later{1, demo_.tracks(1)->times[1] + 5 * oneSecond};
        QVERIFY(user.now() == later);
        user.press(Qt::Key_Right, Qt::AltModifier);
        QVERIFY(user.now() == std::ranges::upper_bound(demo_.events, later, {}, &Event::at)->at);
        user.press(Qt::Key_Up);
        QCOMPARE(user.workspace.playhead().speed(), 2.0);
        user.press(Qt::Key_End);
        QCOMPARE(user.now().period, 2);
        user.press(Qt::Key_P); // a code, which is for the Label page alone
        QCOMPARE(user.match().events.size(), demo_.events.size());

        user.press(Qt::Key_Question);
        const QList<QLabel*> lines = user.shown<KeySheet>().findChildren<QLabel*>();
        QVERIFY(std::ranges::count(lines, "Next event", &QLabel::text) == 1);
        QVERIFY(std::ranges::count(lines, "Next ball touch", &QLabel::text) == 0);
    }

    void oneFilterDrivesListAndTimeline() {
        WindowDriver user;
        user.workspace.setMatch(demo_);
        user.clickTab("Match");
        user.workspace.setFilter({.types = {EventType::Shot}});
        auto& list = user.shown<QTableView>("Events");
        QTRY_COMPARE(list.model()->rowCount(), std::ranges::count(demo_.events, EventType::Shot, &Event::type));
        auto& timeline = user.shown<Timeline>();
        QVERIFY(timeline.markRect(demo_.events.front().id).isEmpty());

        const Event* shot = user.workspace.visibleEvents().back();
        QTest::mouseClick(timeline.viewport(), Qt::LeftButton, {}, timeline.markRect(shot->id).center().toPoint());
        QCOMPARE(list.currentIndex().row(), list.model()->rowCount() - 1);
        QTest::mouseClick(list.horizontalHeader()->viewport(), Qt::LeftButton, {}, {20, 10});
        QCOMPARE(list.currentIndex().row(), 0);

        user.press(Qt::Key_Space);
        for (int zoom = 0; zoom < 12; ++zoom)
            user.click("Zoom the timeline in");
        QVERIFY(timeline.axis().pixelsPerSecond() / demo_.tracks(1)->rate > 20);
        user.click("Show all");
        QTRY_COMPARE(list.model()->rowCount(), int(demo_.events.size()));
    }

    void spaceBelongsToAControlOnlyAfterTabbingToIt() {
        WindowDriver user;
        user.workspace.setMatch(demo_);
        user.clickTab("Match");
        user.workspace.setFilter({.types = {EventType::Shot}});
        user.settle();
        user.shown<QAbstractButton>("Show all").setFocus(Qt::MouseFocusReason);
        user.click("Show all"); // it hides, and the focus moves on to "Play all"
        user.settle();
        user.press(Qt::Key_Space);
        QVERIFY(user.workspace.playhead().playing() && user.workspace.playhead().clips().empty());

        user.press(Qt::Key_Backtab);
        user.press(Qt::Key_Tab);
        user.press(Qt::Key_Space);
        QCOMPARE(user.workspace.playhead().clips().size(), demo_.events.size());
    }

    void aClickFollowsAPlayerAndTheEndsFlip() {
        WindowDriver user;
        user.workspace.setMatch(sampleMatch());
        user.clickTab("Match");
        auto& pitch = user.shown<PitchView>();
        const PitchTransform whole = pitch.transform();
        QTest::mouseClick(&pitch, Qt::LeftButton, {}, whole.map({-10, 0}).toPoint());
        user.workspace.playhead().seek({1, oneSecond});
        QVERIFY(pitch.transform().scale() > whole.scale());
        QVERIFY(distance(pitch.transform().unmap(QRectF(pitch.rect()).center()), {-10, 2.5}) < 0.01);
        user.click("Flip the ends");
        QVERIFY(pitch.transform().map({30, 0}).x() < pitch.transform().map({-30, 0}).x());
        QCOMPARE(user.shown<Scoreboard>().accessibleName(), "Reds & Co 0 – 1 Blacks");
    }

    void trackingAloneGetsItsEventsDetected() {
        const QString path = scratchPath("tracking.csv");
        SimulationSettings settings = demoSettings();
        ++settings.seed; // the demo's own tracking would lead to the project that another test made of it
        writeTrackingCsv(path, *simulateMatch(settings).tracking, {});
        WindowDriver user;
        user.drop({path});
        QVERIFY(std::ranges::count(user.match().events, Source::Detected, &Event::source) > 100);
        VERIFY_CONTAINS(user.message(), "detected");
    }

    void aBadFileIsNamedAndTheOpenMatchStays() {
        WindowDriver user;
        user.workspace.setMatch(sampleMatch());
        user.drop({scratchFile(
            "bad.csv", "period,time,team,player,x,y\n1,0,home,7,1,1\n1,0.04,home,7,east,1\n1,0.08,home,7,1,1\n")});
        VERIFY_CONTAINS(user.message(), "bad.csv, line 3");
        QVERIFY(sameMatch(user.stated(), sampleMatch()));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.message(), "");
    }
};

RONDO_TEST(BrowsingTest)
#include "browsing_test.moc"
