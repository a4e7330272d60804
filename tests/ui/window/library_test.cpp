#include "document/chosen_matches.h"
#include "media/video/video_file.h"
#include "tests/core/analysis/xg/made_up_shots.h"
#include "tests/core/library/small_league.h"
#include "tests/support/controls.h"
#include "tests/ui/fresh_start.h"
#include "tests/ui/window/window_driver.h"
#include "ui/analysis/figures/plot_view.h"
#include "ui/analysis/sets/trend_view.h"
#include "ui/common/tables.h"

#include <QComboBox>
#include <QListWidget>
#include <QSpinBox>

using namespace rondo;
using namespace rondo::test;

class LibraryTest : public QObject {
    Q_OBJECT

    const std::vector<ListedMatch> league_ = smallLeague();
    std::unique_ptr<WindowDriver> user_;
    Playlist played_;

    void add(const std::vector<ListedMatch>& matches) {
        std::vector<LibraryEntry> entries;
        for (const ListedMatch& match : matches)
            entries.push_back({match.name, match.paths});
        user_->workspace.library().add(entries);
        user_->settle();
    }

    QTableView& table(const QString& name) {
        user_->settle();
        return user_->shown<QTableView>(name);
    }

    QString textOf(const QString& name) { return tableText(*table(name).model()); }

    /// Clicks under a heading in the first row that has `text`, and returns what the cell says.
    QString clickCell(const QString& name, const QString& text, const QString& heading) {
        const QStringList lines = textOf(name).split('\n');
        const auto row = int(lines.indexOf(lines.filter(text).value(0)) - 1);
        const auto column = int(lines[0].split('\t').indexOf(heading));
        if (row < 0 || column < 0)
            throw std::runtime_error("no such cell in " + lines.join('\n').toStdString());
        user_->clickCell(table(name), row, column);
        user_->settle();
        return lines[row + 1].section('\t', column, column);
    }

    void choose(const QString& box, const QString& entry) {
        user_->settle();
        user_->choose(box, entry);
        user_->settle();
    }

    void analyse(const QString& team, const QString& tab) {
        user_->clickTab("Analysis");
        choose("Matches", team);
        user_->clickTab(tab);
        user_->settle();
    }

    void comeBack() {
        user_->clickTab("Analysis");
        user_->settle();
    }

private slots:
    void init() {
        startAfresh();
        user_ = std::make_unique<WindowDriver>();
        connect(&user_->workspace, &Workspace::clipsRequested, this,
                [this](const Playlist& clips) { played_ = clips; });
        played_ = {};
        add(league_);
    }

    void cleanup() { user_.reset(); }

    void oneTeamsCornersFromThreeMatchesAreExported() {
        analyse("Reds", "Teams");
        choose("When", "Last 3");
        for (const char* button : {"More", "Corner"})
            user_->click(button);
        user_->settle();
        clickButton(user_->window, "Only the restart itself");
        user_->settle();
        user_->click("Watch these events");
        user_->settle();
        QStringList matches;
        for (const Clip& clip : played_.clips) {
            matches << clip.match.right(1);
            VERIFY_CONTAINS(clip.title, "Reds");
        }
        QCOMPARE(matches.join(""), "334466");

        const QString out = scratchPath("corners.mp4");
        QTimer::singleShot(0, this, [&] {
            QWidget& dialog = *QApplication::activeModalWidget();
            QTest::keyClick(&shownControl<QComboBox>(dialog, "Size"), Qt::Key_Down);
            answerFileDialog(out);
            clickButton(dialog, "Export…");
        });
        user_->click("Export…");
        user_->settle();
        VERIFY_NEAR(toSeconds(probeVideo(out).duration), toSeconds(lengthOf(played_.clips)), 0.3);
    }

    void matchesAreListedSearchedGroupedAndAnalysed() {
        VERIFY_CONTAINS(textOf("Your matches"), "\n2024-08-02\tLeague\tReds\t");
        VERIFY_CONTAINS(textOf("Your matches"), "\tBlues\tEvents · Tags: 1\t");
        QTest::keyClicks(&user_->shown<QLineEdit>("Search"), "greens");
        QCOMPARE(table("Your matches").model()->rowCount(), 4);
        choose("Group by", "By team");
        clickRow(user_->shown<QListWidget>("Groups"), 3);
        QCOMPARE(table("Your matches").model()->rowCount(), 2);
        user_->click("Analyse");
        QCOMPARE(table("The chosen matches").model()->rowCount(), 4);
        QCOMPARE(user_->shown<QComboBox>("Matches").currentText(), "Reds");
    }

    void theListFollowsAProjectThatAnotherProgramChanges() {
        const ListedMatch other = storedMatch(leagueMatch("Whites", "Blues", 20));
        add({other});
        writeProject(other.paths[0], leagueMatch("Blacks", "Blues", 20));
        QTRY_VERIFY(textOf("Your matches").contains("Blacks"));
    }

    void ourTeamAndJoinedTeamsOutlastTheIndex() {
        add({storedMatch(leagueMatch("Reds FC", "Blues", 9))});
        user_->click("Join or split…");
        clickCell("Teams and players of the library", "Reds\t", "Name");
        clickCell("Teams and players of the library", "Reds FC", "Name");
        user_->click("Join");
        user_->settle();
        user_->click("Close");
        choose("Our team", "Reds FC");
        user_->click("Index again");
        user_->settle();
        user_ = std::make_unique<WindowDriver>();
        user_->settle();
        user_->clickTab("Analysis");
        QCOMPARE(table("The chosen matches").model()->rowCount(), 5);
    }

    void aMatchOfAnArchiveOpensAndStillCountsOnce() {
        const QString archive = scratchPath("season.tar");
        QCOMPARE(runProgram("tar", {"-cf", archive, "-C", writeShotSeason(scratchPath("season"), 3), "."}).exitCode, 0);
        user_->drop({archive});
        QCOMPARE(table("Your matches").model()->rowCount(), 9);
        user_->click("Open");
        user_->settle();
        QCOMPARE(user_->match().events.size(), 40U);
        user_->clickTab("Library");
        QCOMPARE(table("Your matches").model()->rowCount(), 9);
        QCOMPARE(user_->workspace.matches().index()->matches().size(), 9U);
    }

    void everyNumberAndMarkPlaysWhatLiesBehindIt() {
        analyse("Reds", "Teams");
        VERIFY_CONTAINS(textOf("Ranks in the league"), " of 3\n");
        const QString goals = clickCell("League table", "Blues", "GF");
        QCOMPARE(QString::number(played_.clips.size()), goals);
        comeBack();

        user_->clickTab("Matches");
        choose("Figure", "Corners");
        auto& trend = user_->shown<TrendView>();
        QTest::mouseClick(&trend, Qt::LeftButton, {}, trend.columnOf(1, 1).center().toPoint());
        user_->settle();
        QCOMPARE(played_.clips.size(), 2U);
        QCOMPARE(played_.clips[0].match, "league:3");
        VERIFY_CONTAINS(played_.clips[0].title, "Greens");
        comeBack();

        user_->clickTab("Maps");
        for (const char* map : {"Passing", "Set pieces", "All that passes the filter", "Shots"}) {
            choose("Maps", map);
            QVERIFY2(!user_->shown<PlotView>().hotspots().empty(), map);
        }
        auto& plot = user_->shown<PlotView>();
        QTest::keyClick(&plot, Qt::Key_Right);
        VERIFY_CONTAINS(plot.accessibleDescription(), "Reds – Blues 2024-08-02");
        QTest::keyClick(&plot, Qt::Key_Return);
        user_->settle();
        QCOMPARE(played_.clips.size(), 1U);
        QCOMPARE(played_.clips[0].match, "league:1");
        comeBack();

        user_->clickTab("Matrix");
        choose("Rows", "Teams");
        QCOMPARE(clickCell("Matrix", "Reds", "Press"), "2");
        QCOMPARE(played_.clips.back().match, "league:6");
    }

    void playersAreComparedWithThoseOfTheirPosition() {
        Match cameo = leagueMatch("Reds", "Blues", 7);
        cameo.roster[3].name = cameo.roster[3].id = "Newcomer";
        add({storedMatch(cameo)});
        analyse("All matches", "Players");
        choose("Position", "Attacker");
        QCOMPARE(table("Players of these matches").model()->rowCount(), 7);
        clickButton(user_->window, "Per 90 minutes");
        QCOMPARE(user_->shown<QSpinBox>("Least minutes").value(), 20);
        QVERIFY(!textOf("Players of these matches").contains("Newcomer"));
        clickCell("Players of these matches", "Reds C", "Player");
        clickCell("Players of these matches", "Blues D", "Player");
        const QStringList passes = textOf("Players side by side").split('\n').filter("Passes\t").at(0).split('\t');
        QCOMPARE(passes.size(), 5);
        QCOMPARE(passes[1].toDouble() < passes[3].toDouble(), passes[2].toInt() < passes[4].toInt());
        QVERIFY(passes[2].toInt() + passes[4].toInt() > 0);
    }

    void shotsTakeTheSameSetAndOpeningAMatchLeavesIt() {
        analyse("Reds", "Teams");
        choose("Venue", "At home");
        user_->click("Reds C");
        const QString shots = clickCell("The chosen matches", "2024-08-02", "Events");
        QCOMPARE(QString::number(played_.clips.size()), shots);
        user_->clickTab("Shots");
        user_->settle();
        VERIFY_CONTAINS(shownText(user_->window), "Matches: 2");
        QCOMPARE(textOf("Shots").count("Reds C"), table("Shots").model()->rowCount());
        user_->drop(league_[1].paths);
        user_->clickTab("Shots");
        user_->settle();
        QCOMPARE(user_->shown<QComboBox>("Matches").currentText(), "This match");
    }
};

RONDO_TEST(LibraryTest)
#include "library_test.moc"
