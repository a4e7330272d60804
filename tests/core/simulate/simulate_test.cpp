#include "base/statistics.h"
#include "match/complete_events.h"
#include "simulate/play_figures.h"
#include "simulate/rebuild_ball.h"
#include "simulate/simulate.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

namespace {

SimulationSettings shortMatch(int minutes) {
    SimulationSettings settings;
    settings.periods = 1;
    settings.periodLength = minutes * 60 * oneSecond;
    return settings;
}

int countOf(const Match& match, EventType type) {
    return int(std::ranges::count(match.events, type, &Event::type));
}

/// From the ball to the player of each event on the ball.
std::vector<double> touchGaps(const Match& match) {
    std::vector<double> gaps;
    for (const Event& event : match.events) {
        const PeriodTracks& tracks = *match.tracks(event.at.period);
        const double gap = distance(tracks.placeAt(tracks.ball, event.at.time),
                                    tracks.placeAt(*tracks.find(event.playerKey()), event.at.time));
        if (isOnBall(event) && !std::isnan(gap))
            gaps.push_back(gap);
    }
    return gaps;
}

} // namespace

class SimulateTest : public QObject {
    Q_OBJECT
private slots:
    void theSeedDecidesTheMatch() {
        SimulationSettings settings = shortMatch(2);
        const Match match = simulateMatch(settings);
        QVERIFY(simulateMatch(settings).events == match.events);
        QVERIFY(simulateMatch(settings).tracks(1)->ball.x == match.tracks(1)->ball.x);
        settings.seed = 2;
        QVERIFY(simulateMatch(settings).events != match.events);
    }

    void theDemoIsAMarkedAndLabelledMatchWithGoals() {
        const Match demo = simulateMatch(demoSettings());
        QVERIFY(demo.simulated);
        QCOMPARE(demo.roster.size(), 22U);
        QCOMPARE(std::ranges::count(demo.roster, true, &Player::goalkeeper), 2);
        QCOMPARE(demo.attackSign(Team::Home, 1), -demo.attackSign(Team::Home, 2));
        QCOMPARE(demo.labelled.duration(), 2 * demoSettings().periodLength);
        QVERIFY(std::ranges::count_if(demo.events, &Event::isGoal) >= 2);
        for (const EventType type :
             {EventType::Pass, EventType::Recovery, EventType::Clearance, EventType::Save, EventType::Out})
            QVERIFY(countOf(demo, type) > 0);
    }

    void playFollowsTheLaws() {
        SimulationSettings settings = shortMatch(30);
        settings.rate = 2;
        settings.attack = 1.6;
        for (settings.seed = 1; settings.seed <= 4; ++settings.seed) {
            settings.scrappy = settings.seed > 2;
            const Match match = simulateMatch(settings);
            QCOMPARE(match.events.front().setPiece, SetPiece::KickOff);
            for (std::size_t index = 1; index < match.events.size(); ++index) {
                const Event& before = match.events[index - 1];
                const Event& event = match.events[index];
                const bool stopped = before.isGoal() || before.type == EventType::Out || before.type == EventType::Foul;
                QCOMPARE(event.setPiece != SetPiece::None, stopped);
                QCOMPARE(event.setPiece == SetPiece::KickOff, before.isGoal());
                QVERIFY(!stopped || event.team == opponentOf(before.team));
                if (before.outcome == Outcome::Complete)
                    QVERIFY(event.type == EventType::Reception && event.player == before.receiver);
            }
        }
    }

    void aFullMatchHasTheFiguresOfARealOne() {
        SimulationSettings settings;
        settings.rate = 1;
        const Match match = simulateMatch(settings);
        std::vector<double> lengths;
        for (const Event& event : match.events)
            if (event.outcome == Outcome::Complete)
                lengths.push_back(distance(event.place, event.endPlace));
        VERIFY_NEAR(median(lengths), simulation::medianPassLength, 3);
        VERIFY_NEAR(double(lengths.size()) / countOf(match, EventType::Pass), 0.81, 0.06);
        VERIFY_NEAR(countOf(match, EventType::Shot), 24, 14);
        VERIFY_NEAR(countOf(match, EventType::Out), 65, 30);
    }

    void theBallIsAsFarFromItsKickerAsInOpticalTracking() {
        const std::vector<double> gaps = touchGaps(simulateMatch(shortMatch(10)));
        VERIFY_NEAR(median(gaps), 0.65, 0.2);
        QVERIFY(std::ranges::max(gaps) > 1.4);
    }

    void theTrackerCanBeSet() {
        SimulationSettings settings = shortMatch(10);
        settings.rate = 29.97;
        settings.dropouts = 0.2;
        settings.height = false;
        settings.status = false;
        const Match match = simulateMatch(settings);
        const PeriodTracks& tracks = *match.tracks(1);
        QCOMPARE(tracks.times[2997], 100 * oneSecond);
        QVERIFY(tracks.ball.z.empty() && tracks.ball.status.empty());
        const auto lost = std::ranges::count_if(tracks.ball.x, [](float x) { return std::isnan(x); });
        VERIFY_NEAR(double(lost) / double(tracks.frameCount()), 0.2, 0.06);
        QVERIFY(match.events == simulateMatch(shortMatch(10)).events);
    }

    void theRecordingCanStartLateAndTheBallCanLag() {
        SimulationSettings settings = shortMatch(1);
        settings.noise = 0;
        const Match exact = simulateMatch(settings);
        settings.lateStart = 2;
        settings.lag = 0.2;
        const Match late = simulateMatch(settings);
        QCOMPARE(late.tracks(1)->times[0], 2 * oneSecond);
        QVERIFY(late.tracks(1)->ball.at(0) == exact.tracks(1)->ball.at(45));
        QVERIFY(late.tracks(1)->players[5].at(0) == exact.tracks(1)->players[5].at(50));
        settings.lateStart = 60;
        VERIFY_CONTAINS(errorOf([&] { simulateMatch(settings); }), "must start after 0 to 59");
    }

    void aDeadBallCanBeAbsent() {
        SimulationSettings settings = shortMatch(5);
        settings.deadBall = DeadBall::Absent;
        const Match match = simulateMatch(settings);
        const BallTrack& ball = match.tracks(1)->ball;
        QVERIFY(std::ranges::count(ball.status, BallStatus::Dead) > 100);
        for (std::size_t frame = 0; frame < ball.status.size(); ++frame)
            QCOMPARE(ball.at(frame).known(), ball.status[frame] == BallStatus::Alive);
    }

    void rebuildsTheBallOfSlowData() {
        SimulationSettings settings = shortMatch(5);
        settings.rate = 2.5;
        const Match slow = simulateMatch(settings);
        const Match drawn = withRebuiltBall(slow, BallModel::Drawn, {.noise = 0}, 1);
        QCOMPARE(drawn.tracks(1)->rate, 25.0);
        QVERIFY(drawn.events == slow.events);
        QVERIFY(median(touchGaps(drawn)) < 0.15);
        const Match physical = withRebuiltBall(slow, BallModel::Physical, {}, 1);
        VERIFY_NEAR(median(touchGaps(physical)), 0.65, 0.2);
        QVERIFY(std::ranges::max(physical.tracks(1)->ball.z) > 2.5F);
    }

    void badSettingsAreRefused() {
        SimulationSettings settings;
        settings.rate = 0;
        VERIFY_CONTAINS(errorOf([&] { simulateMatch(settings); }), "rate must be 1 to 100");
        settings = {};
        settings.noise = unknownValue;
        VERIFY_CONTAINS(errorOf([&] { simulateMatch(settings); }), "noise");
    }

    void itCanBeCancelled() {
        std::stop_source stop;
        const Progress progress(stop.get_token(), [&](double) { stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, simulateMatch({}, progress));
    }
};

RONDO_TEST(SimulateTest)
#include "simulate_test.moc"
