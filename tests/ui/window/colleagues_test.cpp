#include "io/project/playlist_file.h"
#include "io/project/project_file.h"
#include "io/write/export_match.h"
#include "library/club/club_playlists.h"
#include "match/event_list.h"
#include "tests/support/controls.h"
#include "tests/support/made_up_events.h"
#include "tests/support/menus.h"
#include "tests/support/sample_match.h"
#include "tests/ui/window/window_driver.h"

#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>

using namespace rondo;
using namespace rondo::test;

namespace {

Match threeShots() {
    Match match;
    match.periods = {{{1, 0, 600 * oneSecond}}};
    match.events = {eventAt(20, EventType::Shot), eventAt(40, EventType::Shot), eventAt(60, EventType::Shot)};
    match.events[0].outcome = Outcome::Saved;
    match.orderEvents();
    match.coverContent();
    return match;
}

void pressOk(WindowDriver& driver) {
    QTest::mouseClick(driver.shown<QDialogButtonBox>().button(QDialogButtonBox::Ok), Qt::LeftButton);
    driver.settle();
}

} // namespace

class ColleaguesTest : public QObject {
    Q_OBJECT
private slots:
    void aReturnedTimelineMergesAsOneUndoStep() {
        Match theirs = threeShots();
        theirs.events[0].outcome = Outcome::Goal;
        theirs.events[1].note = "Good block";
        theirs.events.push_back(eventAt(80, EventType::Foul));
        theirs.orderEvents();
        const CountedMatch counted(theirs);
        const QString file = scratchPath("theirs.xml");
        exportMatch(file, ExportFormat::Sportscode, counted, counted.counted, {});

        WindowDriver driver;
        driver.workspace.setMatch(threeShots());
        driver.drop({file});
        driver.click("Add to this match");
        driver.settle();
        VERIFY_CONTAINS(shownText(driver.shown<QDialog>()), "New: 1. Changed: 1. In conflict: 1. The same: 1.");
        driver.clickCell(driver.shown<QTableView>("Differences"), 0, 0);
        driver.click("Take theirs");
        pressOk(driver);
        QCOMPARE(driver.match().score.goals, (std::array{1, 0}));
        QCOMPARE(driver.match().events.size(), 4U);
        QVERIFY(driver.match().events[3].type == EventType::Foul && driver.match().events[3].at == theirs.events[3].at);
        QCOMPARE(driver.workspace.document().undoStack().count(), 1);

        answerFileDialog(file);
        driver.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        driver.press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        driver.settle();
        VERIFY_CONTAINS(shownText(driver.shown<QDialog>()), "You have all of this already.");
        pressOk(driver);
        driver.workspace.document().undoStack().undo();
        QVERIFY(driver.stated().events == threeShots().events);
    }

    void aPackBringsItsPlaylistAcrossMatchesOnce() {
        const QDir pack(scratchPath("pack"));
        QDir().mkpath(pack.path());
        Playlist playlist{.name = "Corners", .id = "packed"};
        for (const QString id : {"new:2", "new:1"}) {
            Match match = threeShots();
            match.id = id;
            writeProject(pack.filePath(id.right(1) + ".rondo"), match);
            playlist.clips.push_back({.span = {1, 0, oneSecond}, .match = id});
        }
        writePackedPlaylist(pack.path(), playlist);

        WindowDriver driver;
        driver.drop({pack.path()});
        VERIFY_CONTAINS(driver.message(), "Corners");
        driver.drop({pack.path()});
        ClubStore& club = driver.workspace.library().club();
        QVERIFY(readClubPlaylists(club).playlists == std::vector{playlist});
        driver.click("Play it");
        driver.settle();
        QVERIFY(driver.shown<QWidget>("Back").isEnabled());
        removeClubPlaylist(club, playlist.id);
    }

    void aPastedSquadIsThereForTheNextMatch() {
        WindowDriver driver;
        driver.workspace.setMatch(threeShots());
        driver.press(Qt::Key_T, Qt::ControlModifier);
        QTest::keyClicks(&driver.shown<QLineEdit>("Home team's name"), "Reds & Co");
        QApplication::clipboard()->setText("No\tName\tPosition\n1\tKeeper One\tGK\n7\tSeven\tLW\n12\tTwelve\tCB\n");
        driver.click("Paste squad");
        auto& roster = driver.shown<QTableWidget>("Home");
        for (const int row : {0, 1}) {
            roster.setCurrentCell(row, 3);
            QTest::keyClick(&roster, Qt::Key_Space);
        }
        pressOk(driver);
        const std::vector<Player> pasted = driver.match().roster;
        QCOMPARE(pasted.size(), 3U);
        QVERIFY(pasted[0].goalkeeper && pasted[0].starts == true && pasted[1].name == "Seven" &&
                pasted[2].starts == false);

        driver.workspace.setMatch(threeShots());
        driver.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        driver.press(Qt::Key_T, Qt::ControlModifier);
        QMenu* menu = driver.shown<QPushButton>("Saved squads").menu();
        menu->popup({});
        chooseEntry(*menu, menu->actions().front());
        pressOk(driver);
        QCOMPARE(driver.match().teamName(Team::Home), "Reds & Co");
        QVERIFY(driver.match().roster == pasted);
    }

    void startersThatTheTrackingShowsAreTickedButNotStored() {
        WindowDriver driver;
        driver.workspace.setMatch(simulatedMinutes(1));
        driver.press(Qt::Key_T, Qt::ControlModifier);
        const auto& roster = driver.shown<QTableWidget>("Home");
        for (int row = 0; row < 11; ++row)
            QCOMPARE(roster.item(row, 3)->checkState(), Qt::Checked);
        pressOk(driver);
        QVERIFY(std::ranges::none_of(driver.match().roster,
                                     [](const Player& player) { return player.starts.has_value(); }));
    }
};

RONDO_TEST(ColleaguesTest)
#include "colleagues_test.moc"
