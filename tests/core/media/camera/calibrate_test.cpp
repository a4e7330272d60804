#include "base/random.h"
#include "base/statistics.h"
#include "media/camera/calibrate.h"
#include "media/camera/camera_view.h"
#include "media/video/frame_reader.h"
#include "tests/core/media/camera/real_marks.h"
#include "tests/support/test.h"
#include "tests/support/video/filmed_pitch.h"

using namespace rondo;
using namespace rondo::test;

namespace {

/// `count` of the landmarks in view, each clicked to within about `error` picture units.
std::vector<PitchMark> clickedMarks(const CameraPose& pose, std::size_t count, double error, Random& random) {
    std::vector<PitchMark> marks = marksSeenBy(pose);
    random.shuffle(marks);
    marks.resize(std::min(count, marks.size()));
    for (PitchMark& mark : marks)
        mark.seen += QPointF(random.normal(0, error), random.normal(0, error));
    return marks;
}

CameraPose anyWideCamera(Random& random) {
    CameraPose pose = cameraAt({random.uniform(-25, 25), 0}, random.uniform(0.5, 0.8),
                               {random.uniform(-10, 10), random.uniform(-65, -50)}, random.uniform(12, 25));
    pose.bend = random.uniform(-0.8, 0);
    return pose;
}

std::vector<PitchMark> marksAt(const CameraPose& pose, const std::vector<Point>& places) {
    std::vector<PitchMark> marks;
    for (const Point place : places)
        marks.push_back({pose.toPicture(place), place});
    return marks;
}

} // namespace

class CalibrateTest : public QObject {
    Q_OBJECT
private slots:
    void fourMarksPlaceThePitch() {
        const CameraPose truth = cameraAt({35, 0}, 1.3);
        const CalibrationFit fit =
            calibrate(marksAt(truth, {{36, 20.16}, {36, -20.16}, {52.5, 20.16}, {47, -9.16}}), {});
        VERIFY_NEAR(errorOnGrass(fit.pose, truth), 0, 0.02);
    }

    void moreMarksFitTheLens() {
        Random random(2);
        for (int trial = 0; trial < 10; ++trial) {
            const CameraPose truth = anyWideCamera(random);
            const CalibrationFit fit = calibrate(clickedMarks(truth, 16, 0.0003, random), {});
            VERIFY_NEAR(errorOnGrass(fit.pose, truth), 0, 0.3);
            QVERIFY(fit.wrongMarks.empty());
        }
    }

    void wrongMarksArePointedOutAndSpoilNothing() {
        Random random(3);
        for (int trial = 0; trial < 10; ++trial) {
            const CameraPose truth = anyWideCamera(random);
            std::vector<PitchMark> marks = clickedMarks(truth, 16, 0.0003, random);
            marks[2].place.x += 5.5;
            marks[7].place = marks[7].place * -1 + Point{0, 11};
            const CalibrationFit fit = calibrate(marks, {});
            QCOMPARE(fit.wrongMarks, (std::vector<std::size_t>{2, 7}));
            VERIFY_NEAR(errorOnGrass(fit.pose, truth), 0, 0.35);
        }
    }

    void looseClicksAreNotWrong() {
        Random random(4);
        for (int trial = 0; trial < 10; ++trial)
            QVERIFY(calibrate(clickedMarks(anyWideCamera(random), 10, 0.002, random), {}).wrongMarks.empty());
    }

    void theLinesSettleOnThePaintedOnes() {
        const CameraPose truth = cameraAt({30, 0}, 1.1);
        std::vector<PitchMark> marks = marksAt(truth, {{36, 20.16}, {36, -20.16}, {52.5, 20.16}, {47, -9.16}});
        marks[0].seen.rx() += 0.002;
        marks[3].seen.ry() -= 0.002;
        const CalibrationFit settled = calibrate(marks, {}, filmPitch(truth, {1280, 720}));
        QCOMPARE_GT(errorOnGrass(calibrate(marks, {}).pose, truth), 0.4);
        VERIFY_NEAR(errorOnGrass(settled.pose, truth), 0, 0.15);
        QCOMPARE_GT(settled.linesFound, 0.6);
    }

    void theLinesTellWhichOfFewMarksIsWrong() {
        const CameraPose truth = cameraAt({25, 0}, 0.9);
        const QImage picture = filmPitch(truth, {1280, 720});
        const std::vector<PitchMark> right =
            marksAt(truth, {{36, 20.16}, {36, -20.16}, {52.5, 20.16}, {47, -9.16}, {0, -9.15}});
        for (std::size_t wrong = 0; wrong < right.size(); ++wrong) {
            std::vector<PitchMark> marks = right;
            marks[wrong].place.x -= 5.5;
            const CalibrationFit fit = calibrate(marks, {}, picture);
            QCOMPARE(fit.wrongMarks, std::vector{wrong});
            VERIFY_NEAR(errorOnGrass(fit.pose, truth), 0, 0.2);
        }
    }

    void aPictureWithNoLinesChangesNothing() {
        const CameraPose truth = cameraAt({30, 0}, 1.1);
        QImage blank(320, 180, QImage::Format_RGB32);
        blank.fill(Qt::darkGreen);
        VERIFY_NEAR(errorOnGrass(calibrate(marksSeenBy(truth), {}, blank).pose, truth), 0, 0.01);
    }

    void refusesMarksThatCannotPlaceIt() {
        const CameraPose truth = cameraAt({0, 0}, 0.8);
        const auto complaint = [](const std::vector<PitchMark>& marks) {
            return errorOf([&] { calibrate(marks, {}); });
        };
        VERIFY_CONTAINS(complaint(marksAt(truth, {{0, 0}, {0, 34}, {36, 0}})), "at least four");
        VERIFY_CONTAINS(complaint(marksAt(truth, {{0, 0}, {0, 34}, {0, 9}, {0, -9}, {36, 0}})), "on one line");
        VERIFY_CONTAINS(complaint(std::vector<PitchMark>(501)), "limit of 500");
        std::vector<PitchMark> swapped = marksAt(truth, {{-20, -20}, {20, -20}, {20, 20}, {-20, 20}});
        std::swap(swapped[0].place, swapped[1].place);
        VERIFY_CONTAINS(complaint(swapped), "contradict");
    }

    void aThirdOfTheRealMarksLocateTheRest() {
        REQUIRE_SHARED_DATA();
        const QImage picture = frameOfVideo(sharedPath("data/video/wide-camera.mp4"), 0);
        std::vector<PitchMark> all;
        for (const auto& [pixel, place] : realMarks())
            all.push_back({toPictureUnits(pixel, picture.rect()), place});
        Random random(2027);
        std::vector<double> medians;
        for (int trial = 0; trial < 20; ++trial) {
            random.shuffle(all);
            const CalibrationFit fit = calibrate(std::span(all).first(13), {}, picture);
            std::vector<double> errors;
            for (const PitchMark& mark : std::span(all).subspan(13))
                errors.push_back(distance(fit.pose.toGround(mark.seen), mark.place));
            medians.push_back(median(errors));
        }
        qInfo("median %.2f m, worst draw %.2f m", median(medians), std::ranges::max(medians));
        QCOMPARE_LT(std::ranges::max(medians), 0.5);
    }
};

RONDO_TEST(CalibrateTest)
#include "calibrate_test.moc"
