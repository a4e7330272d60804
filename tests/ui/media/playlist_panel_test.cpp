#include "media/sync/attach.h"
#include "tests/ui/media/video_desk.h"
#include "ui/media/playlists/drawing_canvas.h"
#include "ui/media/playlists/playlist_panel.h"
#include "ui/media/playlists/presenter.h"

#include "ui/media/playlists/trim_bar.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QInputDialog>
#include <QListWidget>
#include <QMenu>
#include <QSignalSpy>
#include <QSlider>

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

    static void clickClip(const Desk& desk, int row, Qt::KeyboardModifiers modifiers = {}) {
        const auto* list = desk.panel->findChild<QListWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, modifiers, list->visualItemRect(list->item(row)).center());
    }

    static void dragAlong(QWidget* widget, const QList<QPoint>& points) {
        QTest::mousePress(widget, Qt::LeftButton, {}, points.front());
        for (const QPoint point : points)
            QTest::mouseMove(widget, point);
        QTest::mouseRelease(widget, Qt::LeftButton, {}, points.back());
    }

    static QString titlesOn(const Desk& desk) {
        QString titles;
        for (const Clip& clip : clipsOn(desk))
            titles += clip.title;
        return titles;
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
        clickClip(desk, 1);
        QVERIFY(desk.workspace.playhead().moment() == late.span.start());
    }

    void clipsAreAddedOrderedTrimmedAndTitled() {
        Desk desk;
        desk.workspace.setMatch(match_);
        desk.workspace.select({2, 1});
        QCoreApplication::processEvents();
        desk.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(clipsOn(desk).size(), 2U);
        clickControl(*desk.panel, "Move the selected clips down");
        QCOMPARE(clipsOn(desk)[0].title, "Foul");

        desk.workspace.playhead().seek({1, fromSeconds(4.01)});
        QTRY_COMPARE(desk.numberShown(), 100);
        clickControl(*desk.panel, "End here");
        QTest::keyClick(controlNamed(*desk.panel, "Trim"), Qt::Key_Right);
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

    void severalClipsAreMovedSlowedAndRemovedAtOnce() {
        Desk desk;
        std::vector<Clip> clips;
        for (const char* title : {"a", "b", "c", "d", "e"})
            clips.push_back({{1, oneSecond, 2 * oneSecond}, title});
        desk.window.resize(900, 700);
        openWithClips(desk, clips);
        clickClip(desk, 1);
        clickClip(desk, 3, Qt::ControlModifier);
        for (const char* expected : {"badce", "bdace", "bdace"}) {
            clickControl(*desk.panel, "Move the selected clips up");
            QCOMPARE(titlesOn(desk), expected);
        }
        // A drop moves the rows one by one.
        QAbstractItemModel* rows = desk.panel->findChild<QListWidget*>()->model();
        rows->moveRow({}, 0, {}, 5);
        rows->moveRow({}, 0, {}, 5);
        QTRY_COMPARE(titlesOn(desk), "acebd");
        QTest::keyClick(controlNamed(*desk.panel, "Clip speed"), Qt::Key_Up);
        QCOMPARE(lengthOf(clipsOn(desk)), 3 * oneSecond + 2 * fromSeconds(1 / 0.75));
        clickControl(*desk.panel, "Remove the selected clips");
        QCOMPARE(titlesOn(desk), "ace");
        for (int step = 0; step < 3; ++step)
            desk.workspace.document().undoStack().undo();
        QCOMPARE(titlesOn(desk), "bdace");
    }

    void aHandleTrimsInOneStepAndShowsItsFrame() {
        Desk desk;
        openWithClips(desk, {{.span = {1, 6 * oneSecond, 10 * oneSecond}}});
        auto* bar = controlNamed<TrimBar>(*desk.panel, "Trim");
        const auto at = [bar](double seconds) { return QPoint(qRound(bar->xOf(fromSeconds(seconds))), 14); };
        dragAlong(bar, {at(10), at(9), at(12)});
        VERIFY_NEAR(toSeconds(clipsOn(desk)[0].span.end), 12, 0.06);
        VERIFY_NEAR(toSeconds(desk.workspace.playhead().moment().time), 12, 0.06);
        QCOMPARE(desk.workspace.document().undoStack().count(), 1);
        dragAlong(bar, {at(6), at(15)});
        QCOMPARE(clipsOn(desk)[0].span.duration(), shortestClip);
    }

    void aSlideIsAddedAndAClipIsZoomed() {
        Desk desk;
        openWithClips(desk, {{{1, 6 * oneSecond, 10 * oneSecond}, "a"}});
        whenAsked<QDialog>([](QDialog& dialog) {
            QTest::keyClick(controlNamed<QSlider>(dialog, "Zoom"), Qt::Key_PageUp);
            dragAlong(controlNamed(dialog, "Zoomed picture"), {{100, 100}, {700, 100}});
            clickControl(dialog, "Keep");
        });
        clickControl(*desk.panel, "Zoom");
        QCOMPARE(clipsOn(desk)[0].zoom, (Zoom{2, {0.25, 0.5}}));

        controlNamed<QPushButton>(*desk.panel, "Add")->menu()->actions().back()->trigger();
        QTest::keyClicks(desk.window.focusWidget(), "Corners");
        QCOMPARE(titlesOn(desk), "Cornersa");
        QCOMPARE(lengthOf(clipsOn(desk)), 7 * oneSecond);
        clickControl(*desk.panel, "Play");
        QCOMPARE(desk.workspace.playhead().clips(), std::vector{clipsOn(desk)[1].span});
    }

    void curvesLinksAndPolygonsAreDrawnAndMoved() {
        Desk desk;
        desk.workspace.setMatch(briefMatch());
        desk.workspace.playhead().seek({1, 5 * oneSecond});
        const PeriodTracks& tracks = *desk.workspace.match().tracks(1);
        whenAsked<QDialog>([&](QDialog& dialog) {
            auto* canvas = dialog.findChild<DrawingCanvas*>();
            const auto at = [canvas](Point place) { return canvas->pictures()[0].pitch->map(place).toPoint(); };
            clickControl(dialog, "Curved arrow");
            clickControl(dialog, "Dashed");
            dragAlong(canvas, {at({-20, -30}), at({0, -20}), at({20, -30})});
            clickControl(dialog, "Link");
            for (const std::size_t player : {0U, 3U, 3U})
                QTest::mouseClick(canvas, Qt::LeftButton, {},
                                  at(tracks.placeAt(tracks.players[player], 5 * oneSecond)));
            clickControl(dialog, "Polygon");
            for (const Point corner : {Point{45, 33}, {52, 33}, {52, 25}})
                QTest::mouseClick(canvas, Qt::LeftButton, {}, at(corner));
            QTest::keyClick(canvas, Qt::Key_Return);
            clickControl(dialog, "Move");
            dragAlong(canvas, {at({52, 25}), at({52, 20})});
            controlNamed<QDoubleSpinBox>(dialog, "Stay")->setValue(1.5);
            clickControl(dialog, "Keep");
        });
        clickControl(*desk.panel, "Draw");
        const Freeze freeze = clipsOn(desk).at(0).freezes.at(0);
        QCOMPARE(freeze.stay, fromSeconds(1.5));
        QCOMPARE(freeze.drawings.size(), 3U);
        QVERIFY(freeze.drawings[0].dashed);
        VERIFY_NEAR(freeze.drawings[0].bend, 0.25, 0.01);
        QCOMPARE(freeze.drawings[1].points.size(), 2U);
        QVERIFY(freeze.drawings[1].points[1].player == tracks.players[3].key);
        QCOMPARE(freeze.drawings[2].points.size(), 3U);
        VERIFY_NEAR(freeze.drawings[2].points[2].at.y(), 20, 0.2);
    }

    void drawingsMadeWhilePresentingGoUnlessKept() {
        Desk desk;
        openWithClips(desk, {{.span = {1, 2 * oneSecond, 19 * oneSecond}}});
        clickControl(*desk.panel, "Present");
        auto* presenter = desk.panel->findChild<Presenter*>();
        QTRY_VERIFY(!presenter->waiting());
        const QPoint middle = presenter->rect().center();
        dragAlong(presenter, {middle, middle + QPoint(80, 0)});
        QVERIFY(!presenter->playing());
        QCOMPARE(presenter->freeze().drawings.size(), 1U);
        QTest::keyClick(presenter, Qt::Key_Space);
        QVERIFY(presenter->freeze().drawings.empty() && clipsOn(desk)[0].freezes.empty());

        QTest::mouseClick(presenter, Qt::LeftButton, {}, middle);
        clickControl(*presenter, "Spotlight");
        QTest::mouseClick(presenter, Qt::LeftButton, {}, middle);
        QTest::keyClick(presenter, Qt::Key_K);
        QCOMPARE(clipsOn(desk)[0].freezes.at(0).drawings.at(0).kind, Drawing::Kind::Spotlight);
        QVERIFY(presenter->instant().freeze);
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
