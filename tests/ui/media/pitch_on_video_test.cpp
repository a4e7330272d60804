#include "tests/support/menus.h"
#include "tests/support/video/filmed_pitch.h"
#include "tests/support/video/painted_person.h"
#include "tests/ui/media/video_desk.h"
#include "ui/media/camera/calibration_dialog.h"
#include "ui/media/camera/landmark_picker.h"
#include "ui/media/players/players_canvas.h"
#include "ui/media/video/match_video_view.h"
#include "ui/media/video/picture_menu.h"
#include "ui/media/video/second_camera.h"
#include "ui/media/video/sync_panel.h"
#include "ui/media/video/video_actions.h"

#include <QCheckBox>

using namespace rondo;
using namespace rondo::test;

namespace {

using PictureDesk = VideoDesk<SyncPanel>;

CameraPose panAt(int frame) {
    return cameraAt({30 - 0.5 * frame, 0}, 1.1);
}

void chooseFromMenu(PictureDesk& desk, const QString& text) {
    PictureMenu& menu = desk.pane->menu();
    menu.popup({});
    const QList<QAction*> actions = menu.actions();
    const auto action = std::ranges::find(actions, text, &QAction::text);
    QVERIFY2(action != actions.end() && (*action)->isEnabled() && (*action)->isVisible(), qPrintable(text));
    chooseEntry(menu, *action);
}

void clickOnGrass(VideoView& view, const CameraPose& pose, Point place, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mouseClick(&view, button, {}, CameraView(pose, {}, view.pictureRect()).map(place).toPoint());
}

void markLandmark(QDialog& dialog, Point named, Point clicked) {
    auto* picker = dialog.findChild<LandmarkPicker*>();
    QTest::mouseClick(picker, Qt::LeftButton, {}, picker->transform().map(named).toPoint());
    clickOnGrass(*dialog.findChild<VideoView*>(), panAt(0), clicked);
}

/// Opens the dialog, and marks six landmarks of the first frame.
QDialog& markFirstFrame(PictureDesk& desk) {
    std::ignore = QTest::qWaitFor([&] { return desk.pane->view().frame().has_value(); }, 20'000);
    chooseFromMenu(desk, "Place the pitch…");
    QDialog& dialog = *desk.pane->findChild<CalibrationDialog*>();
    std::ignore = QTest::qWaitFor([&] { return desk.workspace.jobs().idle(); }, 20'000);
    for (const Point place : {Point{36, 20.16}, {36, -20.16}, {52.5, 20.16}, {47, -9.16}, {9.15, 0}, {52.5, 34}})
        markLandmark(dialog, place, place);
    return dialog;
}

Match trackedWithVideo(const QString& path, const CameraPose& pose) {
    Match match = briefMatch();
    const SharedCamera camera({{{0, {}, pose}}});
    match.videos = {{.path = path, .duration = oneSecond, .sync = {{{{1, 10 * oneSecond}, 0}}}, .camera = camera}};
    return match;
}

} // namespace

class PitchOnVideoTest : public QObject {
    Q_OBJECT

    QString fixed_;
    QString panning_;

private slots:
    void initTestCase() {
        const QImage first = filmPitch(panAt(0));
        fixed_ = writeVideo(scratchPath("fixed.mp4"), 25, [&](int) { return first; });
        panning_ = writeVideo(scratchPath("pan.mp4"), 25, [](int frame) { return filmPitch(panAt(frame)); });
    }

    void aFixedCameraIsCalibratedOnceAndAWrongMarkPointedOut() {
        const QImage grass = filmPitch(panAt(0));
        const QString second = writeVideo(scratchPath("second.mp4"), 12, [&](int) { return grass; });
        Match match = matchFromVideos({fixed_});
        attachVideos(match, probeVideos({second}), VideoRole::NextPart);
        attachVideos(match, probeVideos({panning_}), VideoRole::NextPart);
        PictureDesk desk;
        desk.workspace.setMatch(match);
        QDialog& dialog = markFirstFrame(desk);
        markLandmark(dialog, {47, 9.16}, {41.5, 0});
        QTRY_VERIFY(controlNamed<QLabel>(dialog, "Advice")->text().startsWith("Mark 7 (Corner of the goal area)"));
        clickOnGrass(*dialog.findChild<VideoView*>(), panAt(0), {41.5, 0}, Qt::RightButton);
        QVERIFY(!dialog.findChild<QCheckBox*>()->isChecked());
        clickControl(dialog, "Done");

        const auto camera = [&](std::size_t source) { return *desk.workspace.match().videos[source].camera; };
        QCOMPARE(camera(0).calibrations.at(0).marks.size(), 6U);
        VERIFY_NEAR(errorOnGrass(camera(0).poseAt(800'000).value(), panAt(0)), 0, 0.3);
        QTRY_VERIFY(camera(1).poseAt(0));
        QVERIFY(!camera(2).poseAt(0));
        desk.workspace.document().undoStack().setIndex(0);
        QVERIFY(!desk.pane->view().cameraView());
    }

    void aMovingCameraIsFollowedAndMeasuredOn() {
        PictureDesk desk;
        desk.workspace.setMatch(matchFromVideos({panning_}));
        QDialog& dialog = markFirstFrame(desk);
        QVERIFY(dialog.findChild<QCheckBox*>()->isChecked());
        clickControl(dialog, "Done");
        desk.workspace.playhead().seek({1, 800'000});
        MatchVideoView& view = desk.pane->view();
        QTRY_VERIFY_WITH_TIMEOUT(view.frame()->time == 800'000 && view.cameraView(), 20'000);
        VERIFY_NEAR(errorOnGrass(view.cameraView()->pose(), panAt(20)), 0, 0.3);

        chooseFromMenu(desk, "Measure a distance");
        clickOnGrass(view, panAt(20), {10, -15});
        clickOnGrass(view, panAt(20), {26, -3});
        const QString result = controlNamed(*desk.pane, "Measure")->findChild<QLabel*>()->text();
        VERIFY_NEAR(result.section(QRegularExpression("[^0-9.]"), 0, 0).toDouble(), 20, 0.6);
        QTest::keyClick(controlNamed(*desk.pane, "Measure"), Qt::Key_Escape);
        QVERIFY(!controlNamed(*desk.pane, "Measure"));

        desk.workspace.document().undoStack().undo();
        QVERIFY(!view.cameraView());
        chooseFromMenu(desk, "Follow the camera");
        QTRY_VERIFY_WITH_TIMEOUT(view.cameraView(), 20'000);
    }

    void aClickNamesAPlaceOrATrackedPlayer() {
        const CameraPose pose = cameraAt({0, 0}, 0.6);
        PictureDesk desk;
        desk.workspace.setMatch(trackedWithVideo(fixed_, pose));
        desk.workspace.playhead().seek({1, 10 * oneSecond});
        MatchVideoView& view = desk.pane->view();
        QTRY_VERIFY(view.cameraView());
        std::vector<std::pair<Point, std::optional<PlayerKey>>> clicks;
        connect(desk.pane, &VideoPane::placeClicked,
                [&](Point place, const std::optional<PlayerKey>& player) { clicks.emplace_back(place, player); });
        clickOnGrass(view, pose, {5, -36});
        VERIFY_NEAR(distance(clicks.at(0).first, {5, -36}), 0, 0.2);
        QVERIFY(!clicks[0].second);

        const PeriodTracks& tracks = *desk.workspace.match().tracks(1);
        const auto placeOf = [&](const PlayerTrack& track) { return tracks.placeAt(track, 10 * oneSecond); };
        const PlayerTrack& central = *std::ranges::min_element(tracks.players, {}, [&](const PlayerTrack& track) {
            return track.key.team == Team::Away && placeOf(track).known() ? placeOf(track).length() : 1000;
        });
        const QPointF chest = view.cameraView()->map(placeOf(central)) -
                              QPointF(0, 1.2 * view.cameraView()->uprightScaleAt(placeOf(central)));
        QTest::mouseClick(&view, Qt::LeftButton, {}, chest.toPoint());
        QVERIFY(clicks.at(1).second == central.key);

        desk.workspace.setLayers({});
        const QImage plain = view.grab().toImage();
        desk.workspace.setLayers({Layer::Numbers, Layer::Hulls});
        QVERIFY(view.grab().toImage() != plain);
        desk.workspace.setLayers({});
    }

    void twoCamerasAreWatchedSideBySideAndOneIsTurned() {
        Match match = matchFromVideos({NumberedVideo{100, "25", "-vf transpose=2"}.writeTo(scratchPath("a.mp4"))});
        match.videos.push_back(
            {NumberedVideo{}.writeTo(scratchPath("b.ts")), 1, 8 * oneSecond, {{{{1, 0}, oneSecond}}}});
        PictureDesk desk;
        desk.workspace.setMatch(match);
        desk.workspace.playhead().seek({1, 2 * oneSecond});
        QTRY_VERIFY(desk.pane->view().frame());
        chooseFromMenu(desk, "Turn clockwise");
        QTRY_COMPARE(desk.numberShown(), 50);
        chooseFromMenu(desk, "Two cameras side by side");
        const auto* second = desk.pane->findChild<SecondCamera*>();
        QTRY_COMPARE(numberOn(second->picture()), 75);
        VideoController::of(desk.workspace).nextAngle();
        QTRY_COMPARE(numberOn(second->picture()), 50);
        QTRY_COMPARE(desk.numberShown(), 75);
    }

    void aShotGetsItsPlayersFromThePicture() {
        const CameraPose pose = cameraAt({40, 0}, 2.2);
        QImage picture = filmPitch(pose, {1280, 720});
        const std::vector<std::pair<Point, QColor>> people{{{44, 5}, Qt::white},
                                                           {{50, 0}, Qt::yellow},
                                                           {{43, -3}, Qt::white},
                                                           {{38, -4}, Qt::red},
                                                           {{35, 3}, Qt::red}};
        for (const auto& [place, shirt] : people)
            paintPerson(picture, pose, place, shirt);
        Match match;
        match.videos =
            trackedWithVideo(writeVideo(scratchPath("shot.mp4"), 25, [&](int) { return picture; }), pose).videos;
        match.events = {{.at = {1, 10'200'000}, .type = EventType::Shot, .team = Team::Home, .place = {37, -5}}};
        PictureDesk desk;
        desk.workspace.setMatch(match);
        desk.workspace.playhead().seek(match.events[0].at);
        QTRY_VERIFY_WITH_TIMEOUT(desk.pane->view().cameraView().has_value(), 20'000);
        chooseFromMenu(desk, "Place the players at the shot…");
        QTRY_VERIFY_WITH_TIMEOUT(desk.pane->findChild<PlayersCanvas*>(), 20'000);
        auto* canvas = desk.pane->findChild<PlayersCanvas*>();
        clickControl(*canvas->window(), "Opponent");
        QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->pointOf({40, 1}).toPoint());
        QTest::mouseClick(canvas, Qt::RightButton, {}, canvas->pointOf({44, 5}).toPoint());
        QTest::keyClick(canvas->window(), Qt::Key_Return);

        const Event& shot = desk.workspace.match().events[0];
        VERIFY_NEAR(distance(shot.place, {38, -4}), 0, 0.6);
        QVERIFY(shot.shot);
        QCOMPARE(shot.shot->freezeFrame.size(), 4U);
        QCOMPARE(std::ranges::count(shot.shot->freezeFrame, true, &FramePlayer::teammate), 1);
        QCOMPARE(std::ranges::count(shot.shot->freezeFrame, true, &FramePlayer::goalkeeper), 1);
        VERIFY_NEAR(distance(shot.shot->freezeFrame.back().place, {40, 1}), 0, 0.3);
        desk.workspace.document().undoStack().undo();
        QVERIFY(!desk.workspace.match().events[0].shot);
    }
};

RONDO_TEST(PitchOnVideoTest)
#include "pitch_on_video_test.moc"
