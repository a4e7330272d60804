#include "match/video_clock.h"
#include "tests/core/io/write/two_halves.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class VideoClockTest : public QObject {
    Q_OBJECT
private slots:
    void withoutVideoThePeriodsFollowEachOther() {
        const VideoClock clock(twoHalves());
        QCOMPARE(clock.toVideo({2, 5 * oneSecond}), 105 * oneSecond);
        QCOMPARE(clock.toMatch(105 * oneSecond), (Moment{2, 5 * oneSecond}));
        VERIFY_CONTAINS(clock.caveats().join(' '), "No video is synced");
    }

    void aClockThatRunsOnIsKept() {
        Match match;
        match.periods = {{{1, 0, 2800 * oneSecond}}, {{2, 2800 * oneSecond, 5700 * oneSecond}}};
        QCOMPARE(VideoClock(match).toVideo({2, 2900 * oneSecond}), 2900 * oneSecond);
        QCOMPARE(VideoClock(match).toMatch(2900 * oneSecond).period, 2);
    }

    void aMatchClockThatGoesBackTo45MinutesDoesNotOverlap() {
        Match match;
        match.periods = {{{1, 0, 2880 * oneSecond}}, {{2, 2700 * oneSecond, 5600 * oneSecond}}};
        QCOMPARE(VideoClock(match).toVideo({2, 2710 * oneSecond}), 2890 * oneSecond);
        QCOMPARE(VideoClock(match).toMatch(2800 * oneSecond).period, 1);
    }

    void theFilesOfTheFirstCameraAreJoined() {
        Match match = twoHalves();
        match.videos = {{"/wide.mp4", 1, 900 * oneSecond, {{{{1, 0}, 77 * oneSecond}}}},
                        {"/second.mp4", 0, 130 * oneSecond, {{{{2, 0}, 8 * oneSecond}}}},
                        {"/first.mp4", 0, 150 * oneSecond, {{{{1, 0}, 30 * oneSecond}}}}};
        const VideoClock clock(match);
        QCOMPARE(clock.toVideo({1, oneSecond}), 31 * oneSecond);
        QCOMPARE(clock.toVideo({2, oneSecond}), 159 * oneSecond);
        QCOMPARE(clock.toMatch(159 * oneSecond), (Moment{2, oneSecond}));
        VERIFY_CONTAINS(clock.caveats().join(' '), "2 video");
    }
};

RONDO_TEST(VideoClockTest)
#include "video_clock_test.moc"
