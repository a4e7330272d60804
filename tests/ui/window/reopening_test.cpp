#include "base/files.h"
#include "io/project/layout_file.h"
#include "io/write/export_match.h"
#include "io/write/tracking_csv.h"
#include "library/open/open_detected.h"
#include "library/open/open_match.h"
#include "library/open/resolve.h"
#include "library/projects/stored_matches.h"
#include "tests/support/controls.h"
#include "tests/support/made_up_events.h"
#include "tests/support/video/numbered_video.h"
#include "tests/ui/fresh_start.h"
#include "tests/ui/window/window_driver.h"

#include <QSettings>
#include <QTableWidget>

using namespace rondo;
using namespace rondo::test;

/// The same match's files always lead to the work done on it, and another match's never do.
class ReopeningTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> user_;
    QString folder_;

    static QString fixture(const QString& name) { return sourcePath("tests/fixtures/format1/" + name); }

    void restart() {
        user_.reset();
        user_ = std::make_unique<WindowDriver>();
    }

    void labelAFoul() {
        user_->clickTab("Label");
        user_->press(Qt::Key_F);
        QCOMPARE(fouls(), 1);
    }

    /// Those of labelAFoul(), which have no team, unlike the simulated ones.
    qsizetype fouls() const {
        return std::ranges::count_if(user_->match().events, [](const Event& event) {
            return event.type == EventType::Foul && event.source == Source::Labelled && event.team == Team::None;
        });
    }

    void saveAs(const QString& path) {
        answerFileDialog(path);
        user_->press(Qt::Key_S, Qt::ControlModifier);
        user_->settle();
        QCOMPARE(user_->workspace.document().path(), path);
    }

    QString writeTracking(const QString& name, std::uint64_t seed = 1) const {
        writeTrackingCsv(folder_ + '/' + name, *simulatedMinutes(1, seed).tracking, {});
        return folder_ + '/' + name;
    }

private slots:
    void init() {
        folder_ = QFileInfo(scratchPath("file")).path();
        restart();
    }

    void cleanup() {
        user_.reset();
        startAfresh();
        QDir(unnamedProjectFolder()).removeRecursively();
    }

    void aFilteredExportIsNotTakenForTheMatch() {
        writeTracking("tracking.csv");
        user_->drop({folder_});
        user_->settle();
        const std::size_t all = user_->match().counted.size();
        user_->workspace.setFilter({.zone = Zone{{-60, -40}, {0, 40}}});
        const std::size_t some = user_->workspace.visibleEvents().size();
        QVERIFY(some > 0 && some < all);
        for (const auto& [title, name] : {std::pair("Events as CSV…", "/a.csv"), {"Events as JSON…", "/a.json"}}) {
            answerFileDialog(folder_ + name);
            user_->chooseFromMenu(title);
            user_->settle();
            QCOMPARE(openMatch({folder_ + name}).events.size(), some);
            QCOMPARE(countMatch(openDetected(resolvePaths({folder_}).matches.at(0).paths, {}))->counted.size(), all);
        }
    }

    void filesLeadToTheirWorkByEveryRoute() {
        const QString tracking = writeTracking("tracking.csv");
        user_->drop({folder_});
        labelAFoul();
        const std::vector<Event> events = user_->match().events;
        writeFile(folder_ + "/report.pdf", "%PDF-1.4");
        for (const ExportChoice& choice : exportChoices())
            exportMatch(folder_ + "/Reds - Blues" + choice.ending, choice.format, user_->match(),
                        user_->match().counted);
        const QString moved = scratchFile("renamed.csv", readFile(tracking, 64 << 20));
        for (const QString& route : {folder_, tracking, moved, folder_ + "/Reds - Blues.tracking.csv"}) {
            restart();
            user_->drop({route});
            QVERIFY2(user_->match().events == events, qPrintable(route));
            VERIFY_CONTAINS(user_->message(), "your work on it continues");
            QVERIFY2(!user_->message().contains("lacks"), qPrintable(route));
        }
        QCOMPARE(user_->workspace.library().entries().size(), 1U);

        user_->click("Start afresh");
        user_->settle();
        QCOMPARE(fouls(), 0);
        QCOMPARE(user_->workspace.library().entries().size(), 2U);
    }

    void aNewFilesEventsAreOfferedToTheWork() {
        user_->drop({writeTracking("tracking.csv")});
        labelAFoul();
        writeFile(folder_ + "/cards.csv", "period,time,type,team,player\n1,9,card,home,7\n");
        restart();
        user_->drop({folder_});
        user_->click("Add them");
        QCOMPARE(fouls(), 1);
        QCOMPARE(std::ranges::count(user_->match().events, EventType::Card, &Event::type), 1);
    }

    void videosLeadToTheirWorkAlsoAfterSaveAs() {
        const QStringList halves{NumberedVideo{50}.writeTo(folder_ + "/1.mp4"),
                                 NumberedVideo{60}.writeTo(folder_ + "/2.mp4")};
        user_->drop(halves);
        labelAFoul();
        restart();
        user_->drop({halves[1]});
        QCOMPARE(fouls(), 1);
        const QString project = scratchPath("named.rondo");
        saveAs(project);
        for (const QStringList& route : {halves, QStringList{folder_}}) {
            restart();
            user_->drop(route);
            QCOMPARE(user_->workspace.document().path(), project);
            QCOMPARE(user_->match().videos.size(), 2U);
        }
    }

    void nextWeeksVideoIsNotAttachedUnasked() {
        user_->drop({NumberedVideo{50}.writeTo(folder_ + "/this week.mp4")});
        labelAFoul();
        const QString earlier = user_->workspace.document().path();
        user_->drop({NumberedVideo{60}.writeTo(folder_ + "/next week.mp4")});
        user_->click("Open as another match");
        QTRY_COMPARE(user_->match().displayTitle(), "next week");
        QCOMPARE(readProject(earlier).videos.size(), 1U);

        user_->drop({NumberedVideo{70}.writeTo(folder_ + "/second half.mp4")});
        user_->click("Add to this match");
        QTRY_COMPARE(user_->match().videos.size(), 2U);

        answerFileDialog(NumberedVideo{80}.writeTo(folder_ + "/cup.mp4"));
        user_->press(Qt::Key_N, Qt::ControlModifier);
        QTRY_COMPARE(user_->match().displayTitle(), "cup");
        QCOMPARE(user_->match().videos.size(), 1U);
    }

    void tagsAreImportedAsTheCommandLineReadsThemAndOnlyOnce() {
        const QString tracking = fixture("club/tracking.csv");
        const QString tags = fixture("club/tags.xml");
        const auto tagsOf = [](const Match& match) {
            std::vector<Event> events = match.events;
            std::erase_if(events, [](const Event& event) { return event.type != EventType::Other; });
            for (Event& event : events) {
                event.id = 0;
                event.moveStart.reset();
            }
            return events;
        };
        const auto importTags = [&](const QString& path) {
            user_->drop({path});
            user_->click("Add to this match");
            QTest::qWait(10);
            user_->settle();
        };
        user_->drop({scratchFile("tracking.csv", readFile(tracking, 1 << 20))});
        importTags(tags);
        const Match together = openMatch({tracking, tags});
        QCOMPARE(tagsOf(user_->match()), tagsOf(together));
        QVERIFY(user_->match().sportscode == together.sportscode && user_->match().tagClock == together.tagClock);

        const Match once = user_->match();
        importTags(tags);
        VERIFY_CONTAINS(user_->message(), "had 2 of the file's tags already");
        exportMatch(folder_ + "/own.xml", ExportFormat::Sportscode, user_->match(), user_->match().counted);
        importTags(folder_ + "/own.xml");
        QCOMPARE(user_->match().events, once.events);
        QVERIFY(user_->match().codes == once.codes);
    }

    void swappedShirtNumbersTakeClipsAndFiltersAlong() {
        user_->drop({scratchFile("match.rondo", readFile(fixture("club/match.rondo"), 1 << 20))});
        user_->workspace.setFilter({.players = {{Team::Home, "7"}}});
        user_->press(Qt::Key_T, Qt::ControlModifier);
        auto& roster = user_->shown<QTableWidget>("Home");
        QTableWidgetItem* seven = roster.findItems("7", Qt::MatchExactly).at(0);
        roster.findItems("9", Qt::MatchExactly).at(0)->setText("7");
        seven->setText("9");
        QTest::keyClick(roster.window(), Qt::Key_Return);
        const PlayerKey nine{Team::Home, "9"};
        QCOMPARE(user_->match().findPlayer(nine)->name, "<b>Ø'Neil</b>");
        QVERIFY(user_->match().playlists[0].clips[0].player == nine);
        const Filter& saved = user_->match().savedFilters.at("Everything set");
        QVERIFY(saved.players == std::set{nine} && saved.receivers == std::set({PlayerKey{Team::Home, "7"}}));
        QVERIFY(user_->workspace.filter().players == std::set{nine});
    }

    void theSettingsAndLibraryOfFormat1Continue() {
        user_.reset();
        const QSettings old(fixture("rondo.conf"), QSettings::IniFormat);
        for (const QString& key : old.allKeys())
            QSettings().setValue(key, old.value(key));
        QDir().mkpath(unnamedProjectFolder());
        for (const QFileInfo& file : QDir(fixture("unnamed")).entryInfoList(QDir::Files))
            writeFile(unnamedProjectFolder() + '/' + file.fileName(), readFile(file.filePath(), 1 << 20));
        restart();
        const std::vector<LibraryEntry> entries = user_->workspace.library().entries();
        QCOMPARE(entries.size(), 4U);
        QCOMPARE(entries[0].title, "Reds – Blues");
        QCOMPARE(entries[3].paths.size(), 2);
        QCOMPARE(user_->workspace.xgModelPath(), "/home/analyst/club/club.xg");

        user_->drop({scratchFile("tags.xml", readFile(fixture("club/tags.xml"), 1 << 20))});
        QCOMPARE(std::ranges::count(user_->match().events, EventType::Foul, &Event::type), 1);
        user_->workspace.closeMatch();
        user_->drop({scratchFile("new.csv", "period,time,type\n1,1,pass\n")});
        QVERIFY(user_->match().codes == readLayout(fixture("club/codes.json")));
    }
};

RONDO_TEST(ReopeningTest)
#include "reopening_test.moc"
