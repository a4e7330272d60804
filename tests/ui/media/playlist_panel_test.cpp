#include "media/sync/attach.h"
#include "tests/ui/media/video_desk.h"
#include "ui/media/playlists/drawing_canvas.h"
#include "ui/media/playlists/playlist_panel.h"
#include "ui/media/playlists/presenter.h"

#include <QInputDialog>
#include <QListWidget>
#include <QSignalSpy>

using namespace rondo;
using namespace rondo::test;

class PlaylistPanelTest : public QObject {
    Q_OBJECT

    using Desk = VideoDesk<PlaylistPanel>;
    Match match_;

    static std::vector<Clip> clipsOn(const Desk& desk) {
        const std::vector<Playlist>& playlists = desk.workspace.match().playlists;
        return playlists.empty() ? std::vector<Clip>() : playlists.back().clips;
    }

    void openWithClips(Desk& desk, const std::vector<Clip>& clips) const {
        Match match = match_;
        match.playlists = {{"Talk", clips}};
        desk.workspace.setMatch(match);
        QCoreApplication::processEvents();
    }

private slots:
    void initTestCase() {
        match_ = matchFromVideos({NumberedVideo{500}.writeTo(scratchPath("a.mp4"))});
        match_.events = {{.at = {1, 5 * oneSecond}, .type = EventType::Pass},
                         {.at = {1, 12 * oneSecond}, .type = EventType::Foul}};
    }

    void aClickGoesToTheClip() {
        Desk desk;
        const Clip late{.span = {1, 9 * oneSecond, 11 * oneSecond}};
        openWithClips(desk, {{.span = {1, oneSecond, 2 * oneSecond}}, late});
        const auto* list = desk.panel->findChild<QListWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
        QVERIFY(desk.workspace.playhead().moment() == late.span.start());
    }

    void clipsAreAddedOrderedTrimmedAndTitled() {
        Desk desk;
        desk.workspace.setMatch(match_);
        desk.workspace.select({2, 1});
        QCoreApplication::processEvents();
        desk.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(clipsOn(desk).size(), 2U);
        clickControl(*desk.panel, "Move the clip down");
        QCOMPARE(clipsOn(desk)[0].title, "Foul");

        desk.workspace.playhead().seek({1, fromSeconds(4.01)});
        QTRY_COMPARE(desk.numberShown(), 100);
        clickControl(*desk.panel, "End here");
        clickControl(*desk.panel, "Start half a second later");
        QCOMPARE(clipsOn(desk)[1].span, (Stretch{1, fromSeconds(1.5), fromSeconds(4.04)}));
        QTest::keyClicks(controlNamed(*desk.panel, "Clip note"), "<b>Look up");
        QCOMPARE(clipsOn(desk)[1].note, "<b>Look up");
        desk.workspace.document().undoStack().undo();
        QCOMPARE(clipsOn(desk)[1].note, "");

        clickControl(*desk.panel, "Play");
        QCOMPARE(desk.workspace.playhead().clips().size(), 2U);
        QCOMPARE(desk.workspace.playhead().clipIndex(), 1U);
        controlNamed(*desk.panel, "Clips")->setFocus();
        desk.press(Qt::Key_Delete);
        QCOMPARE(clipsOn(desk).size(), 1U);

        whenAsked<QInputDialog>([](QInputDialog& dialog) {
            dialog.setTextValue("Second");
            dialog.accept();
        });
        clickControl(*desk.panel, "New playlist");
        QCOMPARE(desk.workspace.match().playlists.at(1).name, "Second");
        clickControl(*desk.panel, "Delete the playlist");
        QCOMPARE(clipsOn(desk).size(), 1U);
    }

    void drawingsAreMadeByMouseAndKeyboard() {
        Desk desk;
        desk.workspace.setMatch(match_);
        desk.workspace.playhead().seek({1, fromSeconds(6.01)});
        QTRY_COMPARE(desk.numberShown(), 150);
        whenAsked<QDialog>([](QDialog& dialog) {
            auto* canvas = dialog.findChild<DrawingCanvas*>();
            QTRY_VERIFY(!canvas->waiting());
            const QRect video = canvas->clipLayout().video;
            QTest::mousePress(canvas, Qt::LeftButton, {}, video.center());
            QTest::mouseRelease(canvas, Qt::LeftButton, {}, video.bottomRight());
            clickControl(dialog, "Spotlight");
            QTest::mouseClick(canvas, Qt::LeftButton, {}, video.center());
            clickControl(dialog, "Zone");
            for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space})
                QTest::keyClick(canvas, key, Qt::ShiftModifier);
            QTest::keyClicks(controlNamed(dialog, "Text to place"), "Press");
            QTest::mouseClick(canvas, Qt::LeftButton, {}, video.center());
            QTest::mouseClick(canvas, Qt::LeftButton, {}, video.center());
            clickControl(dialog, "Remove the last drawing");
            clickControl(dialog, "Keep");
        });
        clickControl(*desk.panel, "Draw");
        const Freeze freeze = clipsOn(desk).at(0).freezes.at(0);
        QCOMPARE(freeze.time, 6 * oneSecond);
        QCOMPARE(freeze.drawings.size(), 4U);
        VERIFY_NEAR(freeze.drawings[0].points[0].at.x(), 0.5, 0.01);
        VERIFY_NEAR(freeze.drawings[0].points[1].at.y(), 1, 0.01);
        QCOMPARE(freeze.drawings[1].kind, Drawing::Kind::Spotlight);
        QCOMPARE(freeze.drawings[2].kind, Drawing::Kind::Zone);
        QCOMPARE(freeze.drawings[3].text, "Press");
        clickControl(*desk.panel, "Remove this frozen frame and its drawings");
        QVERIFY(clipsOn(desk)[0].freezes.empty());
    }

    void presentingHoldsAtAFreezeAndGoesOn() {
        Desk desk;
        openWithClips(desk, {{.span = {1, 2 * oneSecond, 9 * oneSecond}, .freezes = {{6 * oneSecond}}},
                             {.span = {1, 15 * oneSecond, 16 * oneSecond}}});
        clickControl(*desk.panel, "Present");
        const QPointer presenter = desk.panel->findChild<Presenter*>();
        QVERIFY(presenter->isFullScreen());
        const auto numberPresented = [&] { return numberOn(presenter->grab(presenter->clipLayout().video).toImage()); };
        QTest::keyClick(presenter.data(), Qt::Key_Space);
        presenter->advance(5 * oneSecond);
        QVERIFY(presenter->instant().freeze);
        QTRY_COMPARE(numberPresented(), 150);
        presenter->advance(9 * oneSecond);
        QCOMPARE(presenter->clipIndex(), 1U);
        QTRY_VERIFY(!presenter->playing());
        QTRY_COMPARE(numberPresented(), 399);
        QTest::keyClick(presenter.data(), Qt::Key_Escape);
        QTRY_VERIFY(!presenter);
    }

    void exportRunsInTheBackground() {
        Desk desk;
        openWithClips(desk, {{.span = {1, 2 * oneSecond, fromSeconds(2.12)}}});
        const QString out = scratchPath("reel.mp4");
        whenAsked<QDialog>([out](QDialog& dialog) {
            answerWithFile(out);
            clickControl(dialog, "Export…");
        });
        QSignalSpy noticed(&desk.workspace, &Workspace::noticed);
        clickControl(*desk.panel, "Export…");
        desk.workspace.closeMatch();
        QVERIFY(noticed.wait(60'000));
        QCOMPARE(numbersIn(out), (std::vector{50, 51, 52}));
    }
};

RONDO_TEST(PlaylistPanelTest)
#include "playlist_panel_test.moc"
