#include "base/statistics.h"
#include "match/complete_events.h"
#include "match/goals.h"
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
        settings.finishing = 8;
        for (settings.seed = 1; settings.seed <= 4; ++settings.seed) {
            settings.scrappy = settings.seed > 2;
            const Match match = simulateMatch(settings);
            QCOMPARE(match.events.front().setPiece, SetPiece::KickOff);
            for (std::size_t index = 1; index < match.events.size(); ++index) {
                const Event& before = match.events[index - 1];
                const Event& event = match.events[index];
                const bool stopped = before.isGoal() || stopsPlay(before);
                QCOMPARE(event.setPiece != SetPiece::None, stopped);
                QCOMPARE(event.setPiece == SetPiece::KickOff, scoringTeam(before) != Team::None);
                QVERIFY(!stopped ||
                        event.team == (before.type == EventType::OwnGoal ? before.team : opponentOf(before.team)));
                if (before.outcome == Outcome::Complete)
                    QVERIFY(event.type == EventType::Reception && event.player == before.receiver);
            }
        }
    }

    /// The real figures are the means of the Wyscout matches named in event_figures.h. RONDO_MATCHES sets how many
    /// matches are played for the table in docs/detector.md.
    void matchesHaveTheFiguresOfRealOnes() {
        struct Figure {
            const char* name;
            double real;
            double leeway;
            bool (*counts)(const Event&);
            double mean = 0;
        };
        std::vector<Figure> figures{
            {"goals", 2.7, 1.3, [](const Event& event) { return scoringTeam(event) != Team::None; }},
            {"shots", 23.4, 6, [](const Event& event) { return event.type == EventType::Shot; }},
            {"blocked shots", 6.3, 3, [](const Event& event) { return event.outcome == Outcome::Blocked; }},
            {"saves", 5.7, 3.5, [](const Event& event) { return event.type == EventType::Save; }},
            {"passes", 962, 170, [](const Event& event) { return event.type == EventType::Pass; }},
            {"crosses", 32.4, 14, [](const Event& event) { return event.cross; }},
            {"clearances", 31.1, 13, [](const Event& event) { return event.type == EventType::Clearance; }},
            {"fouls", 21.1, 5, [](const Event& event) { return event.type == EventType::Foul; }},
            {"offsides", 4.1, 2.5, [](const Event& event) { return event.type == EventType::Offside; }},
            {"throw-ins", 44.9, 20, [](const Event& event) { return event.setPiece == SetPiece::ThrowIn; }},
            {"goal kicks", 15.8, 6, [](const Event& event) { return event.setPiece == SetPiece::GoalKick; }},
            {"corners", 10.4, 5, [](const Event& event) { return event.setPiece == SetPiece::Corner; }}};
        const int matches = std::max(8, qEnvironmentVariableIntValue("RONDO_MATCHES"));
        SimulationSettings settings = demoSettings(96 * 60 * oneSecond);
        settings.rate = 1;
        std::vector<double> lengths;
        std::vector<double> blocks;
        for (settings.seed = 1000; settings.seed < 1000U + unsigned(matches); ++settings.seed) {
            const Match match = simulateMatch(settings);
            for (Figure& figure : figures)
                figure.mean += double(std::ranges::count_if(match.events, figure.counts)) / matches;
            for (const Event& event : match.events)
                if (event.outcome == Outcome::Complete || event.outcome == Outcome::Blocked)
                    (event.type == EventType::Pass ? lengths : blocks).push_back(distance(event.place, event.endPlace));
        }
        for (const Figure& figure : figures) {
            qInfo("%s: %.1f, real %.1f", figure.name, figure.mean, figure.real);
            VERIFY_NEAR(figure.mean, figure.real, figure.leeway);
        }
        VERIFY_NEAR(median(lengths), simulation::medianPassLength, 3);
        VERIFY_NEAR(median(blocks), 5, 3); // Wyscout has 5.9 m, and Metrica about 4
    }

    /// A sprint is a second at over 7 m/s, and outfield players of Metrica's game 1 make about a dozen in a match.
    void playersSprintAsOftenAsRealOnes() {
        SimulationSettings settings = shortMatch(96);
        settings.rate = 1;
        settings.noise = 0;
        const Match match = simulateMatch(settings);
        const PeriodTracks& tracks = *match.tracks(1);
        std::vector<double> sprints;
        for (const PlayerTrack& player : tracks.players) {
            const auto speed = [&](std::size_t frame) { return distance(player.at(frame - 1), player.at(frame)); };
            sprints.push_back(0);
            for (std::size_t frame = 2; frame < tracks.frameCount(); ++frame) {
                QVERIFY(speed(frame) < 9.5);
                sprints.back() += int(speed(frame) > 7 && speed(frame - 1) <= 7);
            }
        }
        VERIFY_NEAR(median(sprints), 18, 9);
    }

    void theBallIsAsFarFromItsKickerAsInOpticalTracking() {
        const std::vector<double> gaps = touchGaps(simulateMatch(shortMatch(30)));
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

    void aDeadBallCanBeSwappedOrDrawnStraight() {
        const auto sharpestBend = [](DeadBall deadBall) {
            SimulationSettings settings = shortMatch(10);
            settings.noise = 0;
            settings.deadBall = deadBall;
            const Match match = simulateMatch(settings);
            const BallTrack& ball = match.tracks(1)->ball;
            double sharpest = 0;
            for (std::size_t frame = 2; frame < ball.status.size(); ++frame)
                if (ball.status[frame - 2] == BallStatus::Dead && ball.status[frame] == BallStatus::Dead)
                    sharpest =
                        std::max(sharpest, distance(ball.at(frame) + ball.at(frame - 2), ball.at(frame - 1) * 2));
            return sharpest;
        };
        QVERIFY(sharpestBend(DeadBall::Straight) < 0.001);
        VERIFY_NEAR(sharpestBend(DeadBall::Followed), 1, 0.9);
        QVERIFY(sharpestBend(DeadBall::Swapped) > 3);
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
