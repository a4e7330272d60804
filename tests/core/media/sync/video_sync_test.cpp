#include "base/random.h"
#include "match/video_sync.h"
#include "tests/support/test.h"

using namespace rondo;

class VideoSyncTest : public QObject {
    Q_OBJECT

    static Moment at(int period, double seconds) { return {period, fromSeconds(seconds)}; }
    static SyncPoint point(int period, double match, double video) { return {at(period, match), fromSeconds(video)}; }

private slots:
    void onePointHoldsBothWaysInItsPeriodOnly() {
        const VideoSync sync{{point(1, 2, 100)}};
        QCOMPARE(sync.toVideo(at(1, -8)), fromSeconds(90));
        QCOMPARE(sync.toMatch(fromSeconds(160)), at(1, 62));
        QVERIFY(!sync.toVideo(at(2, 0)));
        QVERIFY(!VideoSync().toMatch(0));
    }

    void driftIsSpreadEvenly() {
        const VideoSync sync{{point(1, 0, 10), point(1, 2700, 2712.7)}};
        QCOMPARE(sync.toVideo(at(1, 1350)), fromSeconds(1361.35));
        QCOMPARE(sync.toMatch(fromSeconds(1361.35)), at(1, 1350));
    }

    void playThatWasCutOutHasNoPicture() {
        const VideoSync sync{{point(1, 0, 0), point(1, 2000, 1990)}};
        QCOMPARE(sync.toVideo(at(1, 1000)), fromSeconds(1000));
        QVERIFY(!sync.toVideo(at(1, 1995)));
        QCOMPARE(sync.toVideo(at(1, 1995), VideoSync::InCut::Nearest), fromSeconds(1990));
        QCOMPARE(sync.toVideo(at(1, 2001)), fromSeconds(1991));
    }

    void aReplayThatWasCutInHasNoMoment() {
        const VideoSync sync{{point(1, 0, 0), point(1, 600, 630)}};
        QCOMPARE(sync.toMatch(fromSeconds(599)), at(1, 599));
        QVERIFY(!sync.toMatch(fromSeconds(615)));
        QCOMPARE(sync.toMatch(fromSeconds(615), VideoSync::InCut::Nearest), at(1, 600));
        QCOMPARE(sync.toVideo(at(1, 600)), fromSeconds(630));
    }

    void aPeriodEndsWhereTheNextKicksOff() {
        const VideoSync sync{{point(1, 0, 0), point(2, 0, 2800)}};
        QVERIFY(!sync.toVideo(at(1, 2810)));
        QCOMPARE(sync.toMatch(fromSeconds(2810)), at(2, 10));
        QCOMPARE(sync.toMatch(fromSeconds(2795), 2), at(2, -5));
    }

    void anyPointsMapForwardsAndBackAgain() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            VideoSync sync;
            for (int count = 0; count < 6; ++count) {
                const double time = double(random.index(30)) * 20;
                const SyncPoint added = point(1, time, time + (random.chance(0.5) ? 0.1 : 60) * random.normal());
                sync.add(added);
                QCOMPARE(sync.toVideo(added.match), added.video);
            }
            Micros latest = std::numeric_limits<Micros>::min();
            for (Moment moment = at(1, -9); moment < at(1, 650); moment.time += fromSeconds(7.3)) {
                if (const std::optional<Micros> video = sync.toVideo(moment)) {
                    QVERIFY(*video > std::exchange(latest, *video));
                    VERIFY_NEAR(double(sync.toMatch(*video).value_or(Moment()).time), double(moment.time), 1);
                }
            }
        }
    }

    void theChosenCameraComesFirstAndEachHalfHasItsFile() {
        const Micros length = 100 * oneSecond;
        const std::vector<VideoSource> videos{{"first", 0, length, {{point(1, 0, 5)}}},
                                              {"second", 0, length, {{point(2, 0, 7)}}},
                                              {"behind the goal", 1, length, {{point(1, 0, 50)}}}};
        QCOMPARE(findInVideos(videos, at(2, 1))->source, 1U);
        QCOMPARE(findInVideos(videos, at(2, 1))->time, fromSeconds(8));
        QCOMPARE(findInVideos(videos, at(1, 1), 1)->source, 2U);
        QCOMPARE(findInVideos(videos, at(1, 60), 1)->source, 0U);
        QVERIFY(!findInVideos(videos, at(1, 96)));
    }
};

RONDO_TEST(VideoSyncTest)
#include "video_sync_test.moc"
