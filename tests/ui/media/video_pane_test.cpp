#include "media/sync/sync_points.h"
#include "tests/ui/media/video_desk.h"
#include "ui/media/video/sync_panel.h"
#include "ui/media/video/video_actions.h"

#include <QFileInfo>
#include <QSignalSpy>
#include <QSlider>
#include <QTableView>

using namespace rondo;
using namespace rondo::test;

class VideoPaneTest : public QObject {
    Q_OBJECT

    using Desk = VideoDesk<SyncPanel>;
    QString video_; ///< 80 s at 50 frames a second

private slots:
    void initTestCase() { video_ = NumberedVideo{4000, "50"}.writeTo(scratchPath("<b>match.mp4")); }

    void syncingBothHalvesTakesTwoMarks() {
        Desk desk;
        desk.workspace.setMatch(briefMatch());
        const std::vector<Event> events = desk.workspace.match().events;
        answerWithFile(video_);
        clickControl(*desk.pane, "Add video…");
        QTRY_COMPARE(desk.numberShown(), 0);
        for (int second = 0; second < 3; ++second)
            desk.press(Qt::Key_Right, Qt::ShiftModifier);
        desk.press(Qt::Key_Left);
        QTRY_COMPARE(desk.numberShown(), 149);
        desk.press(Qt::Key_Return);

        Playhead& playhead = desk.workspace.playhead();
        QCOMPARE(playhead.moment(), proposeKickOff(desk.workspace.match(), 2));
        auto* slider = controlNamed<QSlider>(*desk.pane, "Place in the video");
        QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() * 3 / 4, slider->height() / 2});
        VERIFY_NEAR(toSeconds(VideoController::of(desk.workspace).place()->time), 60, 1);
        slider->setValue(4200);
        QTRY_COMPARE(desk.numberShown(), 2100);
        clickControl(*desk.pane, "Mark kick-off");
        QVERIFY(!VideoController::of(desk.workspace).detached());
        playhead.jump(2 * oneSecond);
        QTRY_COMPARE(desk.numberShown(), 2200);
        playhead.seek(proposeKickOff(desk.workspace.match(), 1) + oneSecond);
        QTRY_COMPARE(desk.numberShown(), 199);

        controlNamed<QTableView>(*desk.panel, "Sync points")->selectRow(0);
        clickControl(*desk.panel, "Nudge the point to the video's next frame");
        clickControl(*desk.panel, "Nudge the point to the video's next frame");
        QTRY_COMPARE(desk.numberShown(), 151);
        QCOMPARE(playhead.moment(), proposeKickOff(desk.workspace.match(), 1));
        desk.workspace.document().undoStack().undo();
        QTRY_COMPARE(desk.numberShown(), 150);

        playhead.jump(20 * oneSecond);
        clickControl(*desk.panel, "Add point…");
        clickControl(*desk.pane, "Video one second on");
        clickControl(*desk.pane, "Sync here");
        playhead.jump(oneSecond);
        QTRY_COMPARE(desk.numberShown(), 150 + 22 * 50);
        clickControl(*desk.panel, "Remove the point");
        QTRY_COMPARE(desk.numberShown(), 150 + 21 * 50);
        QVERIFY(desk.workspace.match().events == events);
    }

    void stepsGoByTheVideosFramesAndPlayingFollows() {
        const QString uneven =
            "-g 50 -fps_mode passthrough -enc_time_base 1/1000 -vf settb=1/1000,setpts='N*40+mod(N*7,30)'";
        Desk desk;
        desk.workspace.setMatch(
            matchFromVideos({NumberedVideo{200, "25", uneven, true}.writeTo(scratchPath("a.mp4"))}));
        Playhead& playhead = desk.workspace.playhead();
        playhead.seek({1, fromSeconds(2.2)});
        QTRY_COMPARE(desk.numberShown(), 54);
        for (int frame = 53; frame > 45; --frame) {
            playhead.step(-1);
            QTRY_COMPARE(desk.numberShown(), frame);
        }
        playhead.play();
        QTRY_VERIFY(desk.numberShown() > 55);
        playhead.pause();
        QTRY_COMPARE(desk.numberShown(),
                     int(indexVideo(desk.workspace.match().videos[0].path)->frameAt(playhead.moment().time)));
    }

    void markingKickOffsInAVideoAloneMovesNoLabel() {
        Desk desk;
        desk.workspace.setMatch(matchFromVideos({video_}));
        desk.workspace.edit("Label", [](Match& match) { match.events.push_back({.at = {1, 60 * oneSecond}}); });
        desk.workspace.playhead().seek({1, 45 * oneSecond});
        QTRY_COMPARE(desk.numberShown(), 2250);
        clickControl(*desk.panel, "Mark kick-off: " + periodName(2));
        QCOMPARE(desk.workspace.playhead().moment(), (Moment{2, 0}));
        QCOMPARE(desk.workspace.match().events[0].at, (Moment{2, 15 * oneSecond}));
        desk.workspace.playhead().seek(desk.workspace.match().events[0].at);
        QTRY_COMPARE(desk.numberShown(), 3000);

        QSignalSpy refused(&desk.workspace, &Workspace::failed);
        clickControl(*desk.panel, "Mark kick-off: " + periodName(1));
        QCOMPARE(refused.size(), 1);
    }

    void oneKeySwitchesCameraAndZoomKeepsItsAnchor() {
        Match match = matchFromVideos({video_});
        match.videos.push_back(
            {NumberedVideo{}.writeTo(scratchPath("b.ts")), 1, 8 * oneSecond, {{{{1, 0}, oneSecond}}}});
        Desk desk;
        desk.workspace.setMatch(match);
        desk.workspace.playhead().seek({1, 2 * oneSecond});
        QTRY_COMPARE(desk.numberShown(), 100);
        desk.press(Qt::Key_F6);
        QTRY_COMPARE(desk.numberShown(), 75);
        desk.press(Qt::Key_K, Qt::ControlModifier);
        QTRY_COMPARE(desk.numberShown(), 100);

        auto* view = desk.pane->findChild<VideoView*>();
        clickControl(*desk.pane, "Zoom the video in");
        QCOMPARE(view->zoom(), 1.5);
        view->zoomBy(5, QPointF(view->width() / 2.0, view->height() * 0.9));
        VERIFY_NEAR(qGray(view->grab().toImage().pixel(9, 9)), 128, 6);
        QTest::mouseDClick(view, Qt::LeftButton);
        QCOMPARE(view->zoom(), 1.0);
    }

    void aMovedVideoIsRelinked() {
        const QString before = NumberedVideo{}.writeTo(scratchPath("a.mp4"));
        const QString after = scratchPath("b.mp4");
        const Match match = matchFromVideos({before});
        QVERIFY(QFile::rename(before, after));
        Desk desk;
        desk.workspace.setMatch(match);
        desk.workspace.playhead().seek({1, oneSecond});
        answerWithFile(after);
        clickControl(*desk.pane, "Relink…");
        QTRY_COMPARE(desk.numberShown(), 25);
        QVERIFY(!qobject_cast<QAbstractButton*>(QApplication::focusWidget())); // which would take Space
        desk.workspace.closeMatch();
        QCOMPARE(desk.numberShown(), -1);
    }

    void theDemoHasAPictureAtOnceAndIsFilmedOnlyOnce() {
        Match match = briefMatch();
        Tracking brief{{match.tracking->periods[0]}};
        brief.periods[0].times.resize(25);
        match.tracking = std::make_shared<Tracking>(brief);
        Desk desk;
        std::set<QDateTime> written;
        for (int opening = 0; opening < 2; ++opening) {
            desk.workspace.setMatch(match);
            attachDemoVideo(desk.workspace);
            QVERIFY(desk.workspace.match().videos.empty());
            const QImage live = desk.pane->findChild<VideoView*>()->picture();
            QCOMPARE(live.size(), QSize(640, 360));
            QTRY_VERIFY_WITH_TIMEOUT(VideoController::of(desk.workspace).player().shown().exact, 60'000);
            const QImage decoded = VideoController::of(desk.workspace).player().shown().image.scaled(live.size());
            VERIFY_NEAR(qGreen(decoded.pixel(20, 330)), qGreen(live.pixel(20, 330)), 10);
            written.insert(QFileInfo(desk.workspace.match().videos[0].path).lastModified());
        }
        QCOMPARE(written.size(), 1U);
    }
};

RONDO_TEST(VideoPaneTest)
#include "video_pane_test.moc"
