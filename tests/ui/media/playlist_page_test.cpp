#include "document/chosen_matches.h"
#include "library/club/club_playlists.h"
#include "tests/core/media/clips/filmed_season.h"
#include "tests/ui/media/video_desk.h"
#include "ui/media/playlists/playlist_page.h"
#include "ui/media/playlists/playlist_panel.h"
#include "ui/media/playlists/presenter.h"

#include <QComboBox>
#include <QInputDialog>
#include <QListWidget>
#include <QSignalSpy>

using namespace rondo;
using namespace rondo::test;

class PlaylistPageTest : public QObject {
    Q_OBJECT

    /// The page, playing Reds' corners of a library that holds `season`.
    struct Screen {
        Workspace workspace;
        PlaylistPage page{workspace};
        Presenter* presenter = page.findChild<Presenter*>();

        explicit Screen(const FilmedSeason& season) {
            qputenv("PULSE_SERVER", "unix:" + scratchPath("no-audio-device").toUtf8());
            Playlist corners{"Corners"};
            for (int number = 0; number < 3; ++number) {
                const Match& match = season.matches[std::size_t(number)];
                workspace.library().add({{match.displayTitle(), {season.projectOf(number)}}});
                corners.clips.push_back(clipsOf(match, {match.events.data()}, 0, fromSeconds(0.2)).front());
                nameMatch(corners.clips.back(), match);
            }
            QObject::connect(&Playlists::of(workspace), &Playlists::showRequested, &page, &PlaylistPage::play);
            page.resize(1000, 640);
            page.show();
            emit workspace.clipsRequested(corners);
        }

        int numberShown() const { return numberOn(presenter->grab(presenter->clipLayout().video).toImage()); }
        void clickClip(int row) const {
            const auto* list = page.findChild<QListWidget*>();
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
        }
    };

    static std::vector<Playlist> stored() { return readClubPlaylists(ClubStore()).playlists; }

private slots:
    void cleanup() { QDir(ClubStore::defaultFolder()).removeRecursively(); }

    void clipsPlayFromMatchToMatchAndAreKeptTrimmedDrawnOnAndExported() {
        const FilmedSeason season;
        Screen screen(season);
        QTRY_VERIFY_WITH_TIMEOUT(!screen.presenter->playing(), 30'000);
        QTRY_COMPARE(screen.numberShown(), 104);
        QVERIFY(stored().empty());
        clickControl(screen.page, "Keep as a playlist");
        QCOMPARE(stored().at(0).clips.size(), 3U);

        screen.clickClip(1);
        QTRY_COMPARE(screen.numberShown(), 75);
        QTest::keyClick(screen.presenter, Qt::Key_Right);
        clickControl(screen.page, "Start here");
        QCOMPARE(stored()[0].clips[1].span.begin, 2 * oneSecond); // too little would be left
        QTest::keyClick(controlNamed(screen.page, "Trim"), Qt::Key_Left);
        QTRY_COMPARE(screen.numberShown(), 62);
        screen.workspace.document().undoStack().undo();
        screen.clickClip(1);
        whenAsked<QDialog>([](QDialog& dialog) {
            auto* canvas = dialog.findChild<DrawingCanvas*>();
            QTRY_VERIFY(!canvas->waiting());
            QTest::mousePress(canvas, Qt::LeftButton, {}, canvas->clipLayout().video.bottomLeft() + QPoint(9, -9));
            QTest::mouseRelease(canvas, Qt::LeftButton, {}, canvas->clipLayout().video.bottomRight());
            clickControl(dialog, "Keep");
        });
        clickControl(screen.page, "Draw");
        QCOMPARE(stored()[0].clips[1].freezes.size(), 1);

        const QString out = scratchPath("corners.mp4");
        whenAsked<QDialog>([out](QDialog& dialog) {
            answerWithFile(out);
            clickControl(dialog, "Export…");
        });
        QSignalSpy noticed(&screen.workspace, &Workspace::noticed);
        clickControl(screen.page, "Export…");
        QVERIFY(noticed.wait(60'000));
        std::vector<int> numbers = numbersIn(out);
        QCOMPARE(numbers.size(), 15U + 75U);
        numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
        QCOMPARE(numbers, (std::vector{50, 51, 52, 53, 54, 75, 76, 77, 78, 79, 100, 101, 102, 103, 104}));
    }

    void whatIsAwaySaysSoAndTheRestGoOn() {
        const FilmedSeason season;
        QVERIFY(QFile::remove(season.projectOf(0)) && QFile::remove(season.matches[1].videos[0].path));
        const Screen screen(season);
        QTRY_VERIFY_WITH_TIMEOUT(!screen.presenter->playing(), 30'000);
        QTRY_COMPARE(screen.numberShown(), 104);
        screen.clickClip(0);
        QTRY_VERIFY(screen.presenter->whyUnavailable().contains("Team 1, 2026-03-01"));
        screen.clickClip(1);
        QTRY_VERIFY(screen.presenter->match() && !screen.presenter->clipLayout().pitch.isEmpty());
    }

    void aMatchAddsItsClipsToAPlaylistAcrossMatches() {
        const FilmedSeason season;
        VideoDesk<PlaylistPanel> desk;
        desk.workspace.setMatch(season.matches[0]);
        whenAsked<QInputDialog>([](QInputDialog& dialog) { dialog.accept(); });
        QTest::keyClick(controlNamed<QComboBox>(*desk.panel, "Playlist"), Qt::Key_End);
        for (const Match& match : season.matches) {
            desk.workspace.setMatch(match);
            desk.workspace.select({1});
            desk.window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&desk.window));
            desk.press(Qt::Key_B, Qt::ControlModifier);
            QCOMPARE(stored().at(0).clips.back().match, match.id);
            QVERIFY(desk.workspace.match().playlists.empty());
        }
        QSignalSpy asked(&Playlists::of(desk.workspace), &Playlists::showRequested);
        clickControl(*desk.panel, "Play");
        QCOMPARE(asked.size(), 1);
    }
};

RONDO_TEST(PlaylistPageTest)
#include "playlist_page_test.moc"
