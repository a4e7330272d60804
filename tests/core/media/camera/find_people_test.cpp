#include "base/files.h"
#include "media/camera/calibrate.h"
#include "media/camera/kits.h"
#include "media/video/frame_reader.h"
#include "tests/support/test.h"
#include "tests/support/video/filmed_pitch.h"
#include "tests/support/video/painted_person.h"

using namespace rondo;
using namespace rondo::test;

namespace {

/// The shirt is white, blue, a goalkeeper's or the referee's.
struct Feet {
    double x;
    double y;
    char shirt;
};

/// Model-labelled, in pixels. The rules were set on the frame at 2 s, and not on these.
const std::map<int, std::vector<Feet>> labelledFeet{
    // clang-format off
    {5, {{2217, 1047, 'W'}, {2283, 1000, 'B'}, {2285, 943, 'W'}, {2375, 884, 'B'}, {2367, 832, 'W'}, {2472, 786, 'B'},
         {2531, 818, 'W'}, {2535, 932, 'R'}, {2691, 932, 'W'}, {2837, 778, 'B'}, {2907, 867, 'W'}, {2055, 1238, 'W'},
         {1955, 1320, 'B'}, {2135, 1499, 'B'}, {1244, 918, 'K'}}},
    {9, {{1692, 1064, 'W'}, {1781, 1042, 'B'}, {1815, 989, 'W'}, {1962, 890, 'W'}, {1977, 867, 'B'}, {2063, 945, 'B'},
         {2076, 843, 'W'}, {2283, 782, 'B'}, {2459, 927, 'R'}, {2572, 883, 'W'}, {2675, 799, 'W'}, {2798, 841, 'W'},
         {2892, 935, 'W'}, {2934, 892, 'B'}, {3016, 790, 'B'}, {2484, 1147, 'W'}, {1605, 1304, 'B'}, {1262, 908, 'K'}}},
    // clang-format on
};

} // namespace

class FindPeopleTest : public QObject {
    Q_OBJECT
private slots:
    void aShotGetsItsShooterDefendersAndKeeper() {
        const CameraPose pose = cameraAt({38, 0}, 1.6);
        QImage picture = filmPitch(pose, {1280, 720});
        const CameraView view(pose, {}, picture.rect());
        QVERIFY(findPeople(picture, view).empty());
        const std::vector<std::pair<Point, QColor>> people{
            {{44, 9}, Qt::white},  {{30, 6}, Qt::black}, {{41, 3}, Qt::red},    {{50, 0}, Qt::yellow},
            {{44, -2}, Qt::white}, {{38, -4}, Qt::red},  {{40, -8}, Qt::white}, {{33, -10}, Qt::red}};
        for (const auto& [place, shirt] : people)
            paintPerson(picture, pose, place, shirt);
        const std::vector<SeenPerson> found = findPeople(picture, view);
        QCOMPARE(found.size(), people.size());

        MatchSetup match;
        match.periods = {{{1, 0, oneSecond}}};
        match.teams = {TeamInfo{.colour = 0xD02020}, TeamInfo{.colour = 0xF0F0F0}};
        // The click was nearer to a defender, who is in the wrong shirt.
        const ShotPeople shot = peopleAtShot(found, {.team = Team::Home, .place = {39.3, -6.6}}, match);
        VERIFY_NEAR(distance(*shot.shooter, {38, -4}), 0, 0.6);
        QCOMPARE(shot.others.size(), 6U);
        QCOMPARE(std::ranges::count(shot.others, true, &FramePlayer::teammate), 2);
        VERIFY_NEAR(distance(std::ranges::find(shot.others, true, &FramePlayer::goalkeeper)->place, {50, 0}), 0, 0.6);
    }

    void findsThePlayersOfARealMatch() {
        REQUIRE_SHARED_DATA();
        const QRectF whole(0, 0, 3072, 1728);
        std::vector<PitchMark> marks;
        for (const QByteArray& line :
             readFile(sharedPath("data/video/wide-camera-marks.csv"), 10'000).trimmed().split('\n').mid(1)) {
            const QByteArrayList cells = line.trimmed().split(',');
            marks.push_back({toPictureUnits({cells[0].toDouble(), cells[1].toDouble()}, whole),
                             {cells[2].toDouble(), cells[3].toDouble()}});
        }
        const CameraView view(calibrate(marks, {}).pose, {}, whole);
        int allHits = 0;
        int allRightKits = 0;
        int allLabels = 0;
        for (const auto& [second, labels] : labelledFeet) {
            const QImage picture = frameOfVideo(sharedPath("data/video/wide-camera.mp4"), second * oneSecond);
            std::vector<SeenPerson> found = findPeople(picture, view);
            std::map<std::pair<char, int>, int> kits;
            int hits = 0;
            for (const Feet& feet : labels) {
                // Within a quarter of the person's height.
                const auto hit = std::ranges::find_if(found, [&](const SeenPerson& person) {
                    return QLineF(view.map(person.place), {feet.x, feet.y}).length() < person.box.height() / 4;
                });
                if (hit != found.end()) {
                    ++hits;
                    ++kits[{feet.shirt, hit->kit}];
                    found.erase(hit);
                }
            }
            const int rightKit = std::max(kits[{'W', 0}] + kits[{'B', 1}], kits[{'W', 1}] + kits[{'B', 0}]) +
                                 kits[{'K', -1}] + kits[{'R', -1}];
            qInfo("%d s: %d of %zu found, %d in the right kit, %zu false", second, hits, labels.size(), rightKit,
                  found.size());
            QVERIFY(found.size() <= 2);
            allHits += hits;
            allRightKits += rightKit;
            allLabels += int(labels.size());
        }
        QVERIFY(allHits >= 0.9 * allLabels && allRightKits >= 0.9 * allHits);
    }
};

RONDO_TEST(FindPeopleTest)
#include "find_people_test.moc"
