#include "detect/touch/touches.h"
#include "fixtures.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

namespace {

/// Number 4 runs with the ball for 2.1 s, then passes 15 m at 12 m/s to number 8, who runs on with it.
Match onePass(double rate) {
    auto tracking = std::make_shared<Tracking>();
    PeriodTracks& tracks = tracking->periods.emplace_back();
    tracks.rate = rate;
    tracks.players = {{{}, {Team::Home, "4"}}, {{}, {Team::Home, "8"}}, {{}, {Team::Away, "9"}}};
    for (std::size_t frame = 0; double(frame) < 6 * rate; ++frame) {
        const double time = double(frame) / rate;
        tracks.times.push_back(fromSeconds(time));
        tracks.players[0].set(frame, {time, 0});
        tracks.players[1].set(frame, {time, 15});
        tracks.players[2].set(frame, {10 + time, 5});
        tracks.ball.set(frame, {time + 0.1, std::clamp((time - 2.1) * 12, 0.0, 15.0)});
    }
    Match match;
    match.tracking = tracking;
    match.coverContent();
    return match;
}

} // namespace

class TouchesTest : public QObject {
    Q_OBJECT
private slots:
    void touchesAreTimedBetweenSamples() {
        for (const double rate : {2.5, 5.0, 25.0}) {
            const std::vector<Touch> touches = findTouches(onePass(rate), {1, oneSecond, 5 * oneSecond});
            const auto kick = std::ranges::find(touches, true, &Touch::last);
            QVERIFY(kick != touches.end());
            QCOMPARE(kick->player.number, "4");
            VERIFY_NEAR(toSeconds(kick->at.time), 2.1, 0.11);
            const auto reception = std::ranges::find(kick + 1, touches.end(), true, &Touch::first);
            QVERIFY(reception != touches.end());
            QCOMPARE(reception->player.number, "8");
            VERIFY_NEAR(toSeconds(reception->at.time), 3.35, 0.11);
        }
    }

    void aWindowHoldsTheSameTouchesAsItsPeriod() {
        const Match match = unseenMatch(4);
        const Stretch window{1, 100 * oneSecond, 130 * oneSecond};
        std::vector<Touch> whole = findTouches(match, match.periods[0].span);
        std::erase_if(whole, [&](const Touch& touch) { return !window.contains(touch.at); });
        QVERIFY(whole.size() > 10);
        QVERIFY(std::ranges::equal(findTouches(match, window), whole, {}, &Touch::at, &Touch::at));
        QVERIFY(findTouches(match, {2, 0, oneSecond}).empty());
    }

    void ballMotionIsInMetresAndSeconds() {
        const Match match = onePass(10);
        const std::vector<BallMotion> motion = ballMotion(match, {1, oneSecond, 3 * oneSecond});
        QCOMPARE(motion.size(), 20U);
        VERIFY_NEAR(motion.front().speed, 1, 1e-4);
        VERIFY_NEAR(motion.back().speed, std::hypot(12, 1), 1e-3);
        const BallMotion peak = std::ranges::max(motion, {}, &BallMotion::acceleration);
        QCOMPARE(peak.time, fromSeconds(2.1));
        VERIFY_NEAR(peak.acceleration, 12 / 0.2, 1e-2);
    }

    void aGapBreaksTheMotion() {
        const Match match = withChangedTracks(onePass(10), [](PeriodTracks& tracks) {
            for (std::size_t frame = 10; frame < 18; ++frame)
                tracks.ball.set(frame, {});
        });
        const std::vector<BallMotion> motion = ballMotion(match, {1, 0, 2 * oneSecond});
        QCOMPARE(motion.size(), 12U);
        QVERIFY(std::isnan(motion[9].speed) && std::isnan(motion[9].acceleration));
    }
};

RONDO_TEST(TouchesTest)
#include "touches_test.moc"
