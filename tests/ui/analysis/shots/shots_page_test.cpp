#include "document/chosen_matches.h"
#include "io/project/project_file.h"
#include "tests/core/analysis/xg/made_up_shots.h"
#include "tests/support/made_up_events.h"
#include "tests/ui/analysis/shots/shown_page.h"
#include "tests/ui/fresh_start.h"
#include "ui/analysis/shots/freeze_frame_view.h"
#include "ui/analysis/shots/shot_canvas.h"
#include "ui/analysis/shots/shots_page.h"
#include "ui/analysis/shots/waterfall_view.h"
#include "ui/common/theme.h"

#include <QSignalSpy>

using namespace rondo;
using namespace rondo::test;

namespace {

struct ShotsDesk : ShownPage<ShotsPage> {
    void open(const Match& match) {
        workspace.setMatch(match);
        settle();
    }

    void openThreeShots() {
        open(openMatch({writeJson(scratchPath("events.json"),
                                  {statsBombShot("North", 60, "Goal"),
                                   statsBombShot("South", 900, "Saved", {}, {{"location", QJsonArray{100, 30}}}),
                                   statsBombShot("South", 2000, "Saved", {{"type", named("Penalty")}})})}));
    }

    void clickShot(std::size_t shot) {
        auto& map = shown<ShotMapView>();
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.pointOf({0, shot}).value().toPoint());
        settle();
    }

    void drag(Point from, Point to) {
        auto& frame = shown<FreezeFrameView>();
        QTest::mousePress(&frame, Qt::LeftButton, {}, frame.pointOf(from).toPoint());
        QTest::mouseMove(&frame, frame.pointOf(to).toPoint());
        QTest::mouseRelease(&frame, Qt::LeftButton, {}, frame.pointOf(to).toPoint());
        settle();
    }

    double explainedXg() { return shown<WaterfallView>().explanation().xg; }
    int rows(const QString& table) { return shown<QTableView>(table).model()->rowCount(); }
};

} // namespace

class ShotsPageTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { applyTheme(Palette::dark()); }
    void init() { startAfresh(); }

    void theFinalOf2005StandsBesideStatsBombsTotals() {
        REQUIRE_SHARED_DATA();
        ShotsDesk desk;
        VERIFY_CONTAINS(shownText(desk.page), "No match is open");
        desk.open(openMatch({sharedPath("data/statsbomb/final-2005")}));
        for (const char* part : {"3 – 3", "StatsBomb's xG 3.11 – 1.82", "Shoot-out 2 – 3", "non-commercial"})
            VERIFY_CONTAINS(shownText(desk.page), part);
    }

    void itOpensOnTheBestChanceAndNeverOnAMadeUpShot() {
        ShotsDesk desk;
        desk.openThreeShots();
        QCOMPARE(desk.shown<QTableView>("Shots").currentIndex().row(), 0);
        QVERIFY(desk.workspace.selection().empty());
        desk.workspace.setFilter({.periods = {3}});
        desk.settle();
        VERIFY_CONTAINS(shownText(desk.page), "No shot to show");
        desk.press("Try a made-up shot");
        QVERIFY(desk.explainedXg() > 0);
    }

    void mapTableAndWorkspaceShareOneSelection() {
        ShotsDesk desk;
        desk.openThreeShots();
        desk.clickShot(1);
        QCOMPARE(desk.workspace.currentEvent()->team, Team::Away);
        QCOMPARE(desk.workspace.playhead().moment().time, 900 * oneSecond);
        QCOMPARE(desk.shown<QTableView>("Shots").currentIndex().row(), 1);
        QTest::keyClick(&desk.shown<ShotMapView>(), Qt::Key_Right);
        QVERIFY(desk.shown<FreezeFrameView>().situation().isPenalty());
        clickRow(desk.shown<QTableView>("Shots"), 0);
        QVERIFY(desk.workspace.currentEvent()->isGoal());
        QSignalSpy watched(&desk.workspace, &Workspace::matchViewRequested);
        desk.press("Watch");
        QCOMPARE(watched.size(), 1);
    }

    void draggingChangesTheXgAndNotTheMatch() {
        ShotsDesk desk;
        desk.openThreeShots();
        desk.clickShot(0);
        const ShotSituation taken = desk.shown<FreezeFrameView>().situation();
        const double asTaken = desk.explainedXg();
        desk.drag(taken.place, {34, 0});
        QVERIFY(desk.explainedXg() < asTaken - 0.1);
        desk.drag(taken.keeper()->place, {48, 9});
        const double withoutKeeper = desk.explainedXg();
        QVERIFY(withoutKeeper > asTaken);
        desk.drag(taken.players[1].place, {35.5, 0});
        QVERIFY(desk.explainedXg() < withoutKeeper);
        VERIFY_CONTAINS(shownText(desk.page), "As taken");
        QCOMPARE(desk.workspace.document().undoStack().count(), 0);
        desk.press("Put everything back as it was");
        QCOMPARE(desk.explainedXg(), asTaken);
        QTest::keyClick(&desk.shown<FreezeFrameView>(), Qt::Key_Down);
        desk.settle();
        QVERIFY(desk.explainedXg() < asTaken);
    }

    void theFilterAndTheTablesNarrowMapAndExport() {
        ShotsDesk desk;
        desk.openThreeShots();
        desk.clickTab("Shot tables", 2);
        clickRow(desk.shown<QTableView>("Teams"), 0);
        desk.settle();
        QVERIFY(!desk.shown<ShotMapView>().pointOf({0, 0}));
        QVERIFY(desk.shown<ShotMapView>().pointOf({0, 1}));
        desk.clickTab("Shot tables", 0);
        desk.workspace.setFilter({.team = Team::Home});
        desk.settle();
        QCOMPARE(desk.rows("Shots"), 1);
        VERIFY_CONTAINS(shownText(desk.page), "1 of 3");
        QVERIFY(!shownText(desk.page).contains("chances of each result"));
        const QString path = scratchPath("shots.csv");
        desk.pressAndChoose("Export…", path);
        QCOMPARE(readFile(path, 1 << 20).count("StatsBomb"), 1);
    }

    void aShotLabelledOnTrackingAppearsWithItsPlayers() {
        ShotsDesk desk;
        Match match = simulatedMinutes(1);
        match.events.clear();
        desk.open(match);
        VERIFY_CONTAINS(shownText(desk.page), "No shots yet");
        desk.workspace.edit("Label", [](Match& edited) { edited.events.push_back(eventAt(5, EventType::Shot)); });
        desk.settle();
        clickRow(desk.shown<QTableView>("Shots"), 0);
        QVERIFY(desk.shown<FreezeFrameView>().situation().players.size() > 15);
    }

    void aSetShowsManyMatchesAndPlaysAShotOfAny() {
        ShotsDesk desk;
        const QString season = writeShotSeason(scratchPath("season"), 7);
        QFile::resize(season + "/events/7.json", 5000);
        std::vector<LibraryEntry> entries;
        for (const ListedMatch& match : listMatches({season}))
            entries.push_back({match.name, match.paths});
        desk.workspace.library().add(entries);
        desk.settle();
        QCOMPARE(desk.rows("Shots"), 240);
        QString notes;
        QTimer::singleShot(0, [&] {
            notes = shownText(*QApplication::activeModalWidget());
            QApplication::activeModalWidget()->close();
        });
        desk.press("Notes on the data…");
        VERIFY_CONTAINS(notes, "7.json");
        QVERIFY(!notes.contains("matches.csv"));
        Playlist played;
        connect(&desk.workspace, &Workspace::clipsRequested, this,
                [&](const Playlist& playlist) { played = playlist; });
        clickRow(desk.shown<QTableView>("Shots"), 3);
        desk.press("Watch");
        QVERIFY(played.clips.at(0).span.contains({1, 180 * oneSecond}));
        QVERIFY(desk.workspace.matches().index()->findMatch(played.clips[0].match));
    }

    void theLibraryIsReadAgainWhenTheDetectorsFileIsReplaced() {
        ShotsDesk desk;
        Match match = simulatedMinutes(1);
        match.events.clear();
        match.labelled = {};
        const QString project = scratchPath("tracked.rondo");
        writeProject(project, match);
        const QString detector = scratchFile(
            "club.rondo-model", readFile(sourcePath("tests/fixtures/format1/detector-possession.model"), 1 << 26));
        desk.workspace.setDetectorPath(detector);
        desk.workspace.library().add({{"Tracked", {project}}});
        desk.settle();
        VERIFY_CONTAINS(shownText(desk.page), "Matches: 1");
        writeFile(detector, "no model");
        QTRY_VERIFY(shownText(desk.page).contains("club.rondo-model"));
    }

    void aMissingModelSaysWhatToDo() {
        ShotsDesk desk;
        desk.workspace.setXgModelPath(scratchFile("gone.rondo-model", "no model"));
        desk.openThreeShots();
        VERIFY_CONTAINS(shownText(desk.page), "gone.rondo-model");
        desk.workspace.setXgModelPath({});
        desk.settle();
        QCOMPARE(desk.rows("Shots"), 3);
    }
};

RONDO_TEST(ShotsPageTest)
#include "shots_page_test.moc"
