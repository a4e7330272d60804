#include "match/live_clock.h"
#include "tests/support/test.h"

using namespace rondo;

class LiveClockTest : public QObject {
    Q_OBJECT
    static constexpr Micros minute = 60 * oneSecond;
    static constexpr Micros noon = 1'700'000'000 * oneSecond;

private slots:
    void twoHalvesFollowTheTimeOfDay() {
        Match match = makeLiveMatch();
        QVERIFY(!runningMoment(match, noon));
        startClock(match, noon);
        QVERIFY(!nextPeriodToStart(match) && !needsRoomOnClock(match, noon + 44 * minute));
        makeRoomOnClock(match, noon + 47 * minute);
        QVERIFY(match.periods[0].span.contains(*runningMoment(match, noon + 47 * minute)));
        stopClock(match, noon + 48 * minute);
        QCOMPARE(match.periods[0].span.end, 48 * minute + 1);
        startClock(match, noon + 63 * minute);
        QCOMPARE(match.formatMoment(*runningMoment(match, noon + 65 * minute), 0), "2nd 47:00");
        QVERIFY(timeSinceKickOffBefore(match, 2) == 63 * minute && !timeSinceKickOffBefore(match, 1));
        QCOMPARE(match.attackSign(Team::Home, 2), -1);
    }

    void settingTheClockMovesItsEvents() {
        Match match = makeLiveMatch();
        startClock(match, noon);
        match.events = {{.at = {1, minute}, .endTime = 2 * minute}};
        setClock(match, noon + 3 * minute, 5 * minute);
        QVERIFY(match.events[0].at.time == 3 * minute && match.events[0].endTime == 4 * minute);
        QVERIFY(runningMoment(match, noon + 4 * minute) == Moment({1, 6 * minute}));
    }

    void aForgottenClockEndsAtItsLastEvent() {
        Match match = makeLiveMatch();
        startClock(match, noon);
        match.events = {{.at = {1, 46 * minute}}};
        makeRoomOnClock(match, noon + 2000 * minute);
        stopClock(match, noon + 2000 * minute);
        QCOMPARE(match.periods[0].span.end, 46 * minute + 1);
    }

    void settingTheClockMovesAllWorkOfItsPeriod() {
        Match match = makeLiveMatch();
        startClock(match, noon);
        match.labelled.add({1, 0, minute});
        match.playlists = {{.clips = {{.span = {1, 0, minute}, .freezes = {{.time = oneSecond}}}}}};
        setClock(match, noon + 3 * minute, 5 * minute);
        QVERIFY(match.labelled == Stretches({{1, 2 * minute, 3 * minute}}));
        QVERIFY(match.playlists[0].clips[0].span == Stretch({1, 2 * minute, 3 * minute}));
        QCOMPARE(match.playlists[0].clips[0].freezes[0].time, 2 * minute + oneSecond);
    }
};

RONDO_TEST(LiveClockTest)
#include "live_clock_test.moc"
