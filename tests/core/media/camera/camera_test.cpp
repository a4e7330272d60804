#include "base/random.h"
#include "io/project/project_file.h"
#include "media/camera/camera_edits.h"
#include "media/camera/camera_view.h"
#include "media/camera/follow.h"
#include "tests/support/sample_match.h"
#include "tests/support/test.h"
#include "tests/support/video/filmed_pitch.h"

using namespace rondo;
using namespace rondo::test;

namespace {

constexpr Micros frameLength = 40'000;

CameraPose swayingAt(int frame) {
    return cameraAt({30 * std::sin(frame / 60.0), 0}, 1.2 + 0.3 * std::sin(frame / 90.0));
}

std::vector<CameraPath::Key> swayingFrames(int first, int last) {
    std::vector<CameraPath::Key> frames;
    for (int frame = first; frame <= last; ++frame)
        frames.push_back({frame * frameLength, swayingAt(frame), frame > first});
    return frames;
}

} // namespace

class CameraTest : public QObject {
    Q_OBJECT
private slots:
    void mapsBothWaysThroughAnyLens() {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            CameraPose pose = cameraAt({random.uniform(-40, 40), random.uniform(-20, 20)}, random.uniform(0.5, 3));
            pose.bend = random.uniform(-1, 0.2);
            pose.lensCentre = {random.uniform(-0.2, 0.2), random.uniform(-0.1, 0.1)};
            const CameraView view(pose, {}, {10, 20, 1280, 720});
            const QPointF point(random.uniform(10, 1290), random.uniform(380, 740));
            VERIFY_NEAR((view.map(view.unmap(point)) - point).manhattanLength(), 0, 1e-6);
        }
    }

    void seesNothingBehindItOrAboveTheHorizon() {
        const CameraView view(cameraAt({0, 0}, 0.5), {}, {0, 0, 1600, 900});
        QVERIFY(std::isnan(view.map({0, -100}).x()));
        QVERIFY(!view.unmap({800, 0}).known());
    }

    void knowsTheSizeOfAMetre() {
        const CameraView view(cameraAt({0, 0}, 2, {0, -40}, 30), {}, {0, 0, 1000, 500});
        VERIFY_NEAR(view.scaleAt({0, 0}), 2000 / 50.0, 0.1);
        VERIFY_NEAR(view.uprightScaleAt({0, 0}), 2000 / 50.0 * 0.8, 0.1);
    }

    void aPathKeepsEveryFrameToHalfAPixelInFewBytes() {
        const CameraPath path = CameraPath::unpacked(pathThrough(swayingFrames(0, 1500), {16, 9}).packed());
        for (int frame = 0; frame <= 1500; ++frame) {
            const Point place = swayingAt(frame).toGround({0.4, 0.2});
            VERIFY_NEAR((path.at(frame * frameLength)->toPicture(place) - QPointF(0.4, 0.2)).manhattanLength(), 0,
                        0.8 / 1920);
        }
        QVERIFY(!path.at(-frameLength) && !path.at(1501 * frameLength));
        QCOMPARE_LT(path.packed().size(), 20'000);
        QVERIFY(CameraPath::unpacked(path.packed().left(100)).keys().empty());
    }

    void aNewPathReplacesTheOldOnlyWhereItHasPoses() {
        const CameraPose still = cameraAt({-40, 0}, 2);
        const std::vector<CameraPath::Key> runs{{10 * frameLength, still},
                                                {20 * frameLength, still, true},
                                                {90 * frameLength, still},
                                                {120 * frameLength, still, true}};
        const CameraPath path = pathThrough(swayingFrames(0, 100), {16, 9}).replacedBy(CameraPath(runs));
        for (int frame = 0; frame <= 120; ++frame) {
            const bool isNew = (frame >= 10 && frame <= 20) || frame >= 90;
            VERIFY_NEAR(errorOnGrass(path.at(frame * frameLength).value(), isNew ? still : swayingAt(frame)), 0, 0.1);
        }
    }

    void aFixedCameraKeepsItsLatestCalibration() {
        Camera camera{{{oneSecond, {}, swayingAt(0)}, {5 * oneSecond, {}, swayingAt(50)}}};
        QVERIFY(camera.poseAt(0) == swayingAt(0));
        QVERIFY(camera.poseAt(4 * oneSecond) == swayingAt(0));
        QVERIFY(camera.poseAt(9 * oneSecond) == swayingAt(50));
        camera.moves = true;
        QVERIFY(camera.poseAt(oneSecond) == swayingAt(0));
        QVERIFY(!camera.poseAt(oneSecond + frameLength));
        QVERIFY(!viewOf({}, 0, {}, {0, 0, 16, 9}));
    }

    void thePitchTurnsWithThePicture() {
        CameraPose pose = swayingAt(0);
        pose.bend = -0.4;
        pose.lensCentre = {0.1, 0.05};
        VideoSource video;
        addCalibration(video, {0, marksSeenBy(pose), pose}, CameraMovement::Pans);
        addPath(video, CameraPath(swayingFrames(0, 50)));
        const VideoSource before = video;
        turnClockwise(video);
        for (const Micros time : {Micros(0), oneSecond}) {
            const QPointF was = viewOf(before, time, {}, {0, 0, 160, 90})->map({10, 5});
            const QPointF is = viewOf(video, time, {}, {0, 0, 90, 160})->map({10, 5});
            VERIFY_NEAR((is - QPointF(90 - was.y(), was.x())).manhattanLength(), 0, 0.01);
        }
        const PitchMark mark = video.camera->calibrations[0].marks[0];
        VERIFY_NEAR(distance(video.camera->poseAt(0)->toGround(mark.seen), mark.place), 0, 1e-6);
    }

    void aProjectKeepsTheCamera() {
        Match match = sampleMatch();
        CameraPose pose = swayingAt(0);
        pose.bend = -0.3;
        match.videos[0].turn = 270;
        match.videos[0].camera = SharedCamera({{{7, marksSeenBy(pose), pose}}, true, CameraPath(swayingFrames(0, 50))});
        const QString path = scratchPath("camera.rondo");
        writeProject(path, match);
        const Match read = readProject(path);
        QVERIFY(read.videos == match.videos);
        QVERIFY(read.videos[0].camera->poseAt(oneSecond) == match.videos[0].camera->poseAt(oneSecond));
    }
};

RONDO_TEST(CameraTest)
#include "camera_test.moc"
