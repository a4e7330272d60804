#include "base/draft.h"
#include "base/files.h"
#include "base/statistics.h"
#include "media/camera/camera_view.h"
#include "media/camera/follow.h"
#include "simulate/demo/demo_video.h"
#include "simulate/simulate.h"
#include "tests/core/media/camera/real_marks.h"
#include "tests/support/test.h"
#include "tests/support/video/filmed_pitch.h"

#include <QPainter>

using namespace rondo;
using namespace rondo::test;

namespace {

constexpr Micros followedFrame = 40'000;
constexpr int lastFrame = 99;

/// From one penalty area to the other, zooming in on the way.
CameraPose sweepAt(int frame) {
    const double way = (1 - std::cos(std::numbers::pi * frame / lastFrame)) / 2;
    return cameraAt({-32 + 64 * way, 4 * std::sin(frame / 15.0)}, 1.1 + 0.5 * std::sin(3 * way));
}

/// With players who run across the picture, and a score that stands still in it.
QImage withClutter(QImage picture, int frame) {
    QPainter painter(&picture);
    for (int player = 0; player < 16; ++player)
        painter.fillRect(40 * player + (player % 3 - 1) * frame, 120 + player * 67 % 220, 6, 18,
                         player % 2 == 0 ? Qt::white : Qt::red);
    for (int letter = 0; letter < 12; ++letter)
        painter.fillRect(20 + 10 * letter, 20, 7, 10 + letter % 3 * 4, Qt::white);
    return picture;
}

Calibration markedAt(int frame, const CameraPose& pose) {
    return {frame * followedFrame, marksSeenBy(pose), pose};
}

QByteArray marksTable(const std::vector<PitchMark>& marks) {
    QString table = "pixel_x,pixel_y,x,y\n";
    for (const PitchMark& mark : marks) {
        const QPointF pixel = fromPictureUnits(mark.seen, {0, 0, 640, 360});
        table += QString("%1,%2,%3,%4\n").arg(pixel.x()).arg(pixel.y()).arg(mark.place.x).arg(mark.place.y);
    }
    return table.toUtf8();
}

} // namespace

class FollowTest : public QObject {
    Q_OBJECT

    QString sweep_;
    QString cut_;

    RunResult locate(const QString& video, const QByteArray& marks, const QByteArray& pixels, const QString& at,
                     const QString& out) {
        return runCli({"locate", video, "--marks", scratchFile("marks.csv", marks), "--marked-at", "0", "--pixels",
                       scratchFile("pixels.csv", pixels), "--at", at, "--out", out});
    }

private slots:
    void initTestCase() {
        sweep_ = writeVideo(scratchPath("sweep.mp4"), lastFrame + 1,
                            [](int frame) { return withClutter(filmPitch(sweepAt(frame)), frame); });
        // Another camera shows other grass from frame 20 to 29, while the first moves on.
        cut_ = writeVideo(scratchPath("cut.mp4"), 45, [](int frame) {
            const bool isOther = frame >= 20 && frame < 30;
            return withClutter(isOther ? filmPitch(cameraAt({10, 0}, 2.5, {20, -55}, 9), {640, 360}, 2)
                                       : filmPitch(sweepAt(frame)),
                               frame);
        });
    }

    void followsAPanAndZoomEitherWay_data() {
        QTest::addColumn<int>("marked");
        QTest::newRow("forwards") << 0;
        QTest::newRow("backwards") << lastFrame;
        QTest::newRow("both") << 25;
    }

    void followsAPanAndZoomEitherWay() {
        QFETCH(int, marked);
        CameraFollower follower(indexVideo(sweep_), {markedAt(marked, sweepAt(marked))}, {}, 0);
        follower.followTo(lastFrame * followedFrame);
        follower.followTo(0);
        const CameraPath path = follower.path();
        for (int frame = 0; frame <= lastFrame; ++frame) {
            QVERIFY2(path.at(frame * followedFrame), qPrintable(QString::number(frame)));
            VERIFY_NEAR(errorOnGrass(*path.at(frame * followedFrame), sweepAt(frame)), 0, 0.3);
        }
    }

    void drawsNothingAfterACutAndFindsTheViewAgain() {
        CameraFollower follower(indexVideo(cut_), {markedAt(0, sweepAt(0))}, {}, 0);
        follower.followTo(44 * followedFrame);
        const CameraPath path = follower.path();
        for (int frame = 0; frame < 45; ++frame) {
            const std::optional<CameraPose> pose = path.at(frame * followedFrame);
            if (frame < 30 || frame > 32)
                QVERIFY2(pose.has_value() == (frame < 20 || frame > 32), qPrintable(QString::number(frame)));
            if (pose)
                VERIFY_NEAR(errorOnGrass(*pose, sweepAt(frame)), 0, 0.3);
        }
    }

    void keepsWhatWasFollowedWhenCancelled() {
        CameraFollower follower(indexVideo(sweep_), {markedAt(0, sweepAt(0))}, {}, 0);
        std::stop_source stop;
        const Progress progress(stop.get_token(), [&](double fraction) {
            if (fraction > 0.1)
                stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, follower.followTo(lastFrame * followedFrame, progress));
        QVERIFY(follower.path().at(8 * followedFrame) && !follower.path().at(20 * followedFrame));
    }

    void tellsAFixedCameraFromAMovingOne() {
        const QImage grass = filmPitch(sweepAt(0));
        const QString fixed =
            writeVideo(scratchPath("fixed.mp4"), 24, [&](int frame) { return withClutter(grass, 3 * frame); });
        QVERIFY(!cameraMoves(indexVideo(fixed), grass));
        QVERIFY(cameraMoves(indexVideo(sweep_), grass));
    }

    void followsTheDemosCameraForTwentySeconds() {
        const Match match = simulateMatch({.seed = 11, .periods = 1, .periodLength = 21 * oneSecond});
        Draft file(scratchPath("demo.mp4"));
        const VideoSource video = renderDemoVideo(match, file);
        file.publish();
        CameraFollower follower(indexVideo(video), video.camera->calibrations, match.pitch, 0);
        follower.followTo(22 * oneSecond);
        const CameraPath path = follower.path();
        double worst = 0;
        for (Micros time = 0; time <= 22 * oneSecond; time += 10 * followedFrame)
            worst = std::max(worst, errorOnGrass(path.at(time).value(), video.camera->poseAt(time).value()));
        qInfo("worst frame %.2f m", worst);
        QCOMPARE_LT(worst, 0.3);
    }

    /// A window of 1080p pans across the real video, played twice, and zooms in by a third. Marks are given for its
    /// first frame only, and all that are in view 20 s later are located.
    void followsAMovingCropOfTheRealVideo() {
        REQUIRE_SHARED_DATA();
        const auto windowAt = [](int frame) {
            const int width = 1920 - frame;
            return QRectF(2 * int(1.6 * frame), 2 * int(290 + 40 * std::sin(frame / 70.0) * (1 - frame / 500.0)), width,
                          int((width + 0.5) * 9 / 16));
        };
        const QString window = "zoompan=z='3072/(1920.5-on)':x='2*trunc(1.6*on)':d=1:s=1920x1080:"
                               "y='2*trunc(290+40*sin(on/70)*(1-on/500))'";
        const QString video = scratchPath("crop.mp4");
        QCOMPARE(runProgram("ffmpeg", {"-stream_loop", "1", "-i", sharedPath("data/video/wide-camera.mp4"), "-vf",
                                       window, "-preset", "ultrafast", "-crf", "25", video})
                     .exitCode,
                 0);
        const auto marksIn = [&](int frame) {
            std::vector<PitchMark> marks;
            for (const auto& [pixel, place] : realMarks())
                if (windowAt(frame).contains(pixel))
                    marks.push_back({toPictureUnits(pixel, windowAt(frame)), place});
            return marks;
        };
        CameraFollower follower(indexVideo(video), {{0, marksIn(0)}}, {}, 0);
        follower.followTo(499 * followedFrame);
        const CameraPath path = follower.path();
        for (const int frame : {125, 250, 375, 499}) {
            std::vector<double> errors;
            for (const PitchMark& mark : marksIn(frame))
                errors.push_back(distance(path.at(frame * followedFrame).value().toGround(mark.seen), mark.place));
            qInfo("frame %d: %.2f m at the median of %d marks", frame, median(errors), int(errors.size()));
            QCOMPARE_LT(median(errors), 0.5);
        }
    }

    void locatesPixelsOfALaterFrame() {
        std::vector<PitchMark> marks = marksSeenBy(sweepAt(0));
        marks[1].place.y += 12;
        const QString out = scratchPath("places.csv");
        const RunResult run =
            locate(sweep_, marksTable(marks), "Pixels\n\nPixel X;Pixel Y\n320,5;200\n320;-900\n", "2", out);
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        VERIFY_CONTAINS(run.err, "mark 2,");
        const QByteArrayList lines = readFile(out, 1000).split('\n');
        QCOMPARE(lines[0], "x,y");
        const Point place{lines[1].split(',')[0].toDouble(), lines[1].split(',')[1].toDouble()};
        VERIFY_NEAR(distance(place, CameraView(sweepAt(50), {}, {0, 0, 640, 360}).unmap({320.5, 200})), 0, 0.3);
        QCOMPARE(lines[2], ",");
    }

    void locateNamesWhatIsWrong() {
        const QByteArray marks = marksTable(marksSeenBy(sweepAt(0)));
        const QByteArray pixels = "pixel_x,pixel_y\n1,2\n";
        const QString out = scratchPath("none.csv");
        VERIFY_CONTAINS(locate(cut_, marks, pixels, "1", out).err, "the camera is lost at 1 seconds");
        VERIFY_CONTAINS(locate(cut_, marks, pixels, "9", out).err, "the video ends after");
        VERIFY_CONTAINS(locate(cut_, marks + "1,2,,4\n", pixels, "0", out).err, "column x: the number is missing");
        VERIFY_CONTAINS(locate(cut_, pixels, pixels, "0", out).err, "marks.csv: no row has the column titles");
        VERIFY_CONTAINS(locate(cut_, "pixel_x,pixel_y,x,y\n1,2,3,4\n", pixels, "0", out).err, "at least four");
        QVERIFY(!QFile::exists(out));
    }
};

RONDO_TEST(FollowTest)
#include "follow_test.moc"
