#include "detect/detector.h"
#include "fixtures.h"
#include "simulated_scores.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

namespace {

/// Play with many goals, rebounds and own goals, from a seed that no training uses.
Match goalRush(int minutes, const TrackerSettings& tracker) {
    SimulationSettings settings{tracker};
    settings.seed = 777;
    settings.periods = 1;
    settings.periodLength = minutes * 60 * oneSecond;
    settings.attack = 2.5;
    settings.finishing = 6;
    return simulateMatch(settings);
}

const Event* restartAfter(const std::vector<Event>& events, const Event& event) {
    const auto restart = std::ranges::find_if(
        events, [&](const Event& later) { return later.at > event.at && later.setPiece != SetPiece::None; });
    return restart == events.end() ? nullptr : &*restart;
}

} // namespace

class StoppagesTest : public QObject {
    Q_OBJECT
private slots:
    /// A ball that is followed lies in the net, is fetched, and is kicked to the centre.
    void goalsAreFoundWhateverBecomesOfTheDeadBall() {
        for (const DeadBall deadBall :
             {DeadBall::Followed, DeadBall::Frozen, DeadBall::Absent, DeadBall::Swapped, DeadBall::Straight}) {
            for (const bool status : {false, true}) {
                const Match match =
                    goalRush(20, {.rate = 12.5, .height = false, .status = status, .deadBall = deadBall});
                const std::vector<Event> found = builtInEvents(match);
                GoalCounts counts;
                counts.add(match.events, found);
                QVERIFY(counts.goals >= 3);
                QCOMPARE(counts.found, counts.goals);
                QCOMPARE(counts.falseGoals + counts.misnamed, 0);
                for (std::size_t index = 0; index + 1 < found.size(); ++index)
                    QVERIFY(scoringTeam(found[index]) == Team::None || found[index + 1].setPiece == SetPiece::KickOff);
            }
        }
    }

    void reboundsAndOwnGoalsGoToWhoeverTouchedTheBallLast() {
        const Match match = goalRush(360, {.rate = 12.5, .status = false});
        const std::vector<Event> found = builtInEvents(match);
        std::vector<Event> rebounds;
        for (std::size_t index = 3; index < match.events.size(); ++index)
            if (match.events[index].isGoal() && match.events[index - 3].type == EventType::Save)
                rebounds.push_back(match.events[index]);
        GoalCounts all;
        all.add(match.events, found);
        QVERIFY(rebounds.size() >= 3 && all.ownGoals >= 3);
        VERIFY_AT_LEAST(countsOf({.events = rebounds, .stretches = match.labelled, .types = {EventType::Shot}}, found,
                                 EventType::Shot)
                            .recall(),
                        0.8);
        VERIFY_AT_LEAST(double(all.namedOwnGoals) / all.ownGoals, 0.5);
        QVERIFY(all.misnamed * 20 <= all.goals);
    }

    void aGoalThatWasNotSeenGoesToTheTeam() {
        const Match match = goalRush(20, {.rate = 12.5, .status = false});
        const std::vector<Event> found = builtInEvents(withChangedTracks(match, [&](PeriodTracks& tracks) {
            for (const Event& goal : match.events)
                if (scoringTeam(goal) != Team::None)
                    for (std::size_t frame = tracks.frameAt(goal.at.time - 6 * oneSecond);
                         frame < tracks.frameAt(goal.at.time + 20 * oneSecond); ++frame)
                        tracks.ball.set(frame, {});
        }));
        GoalCounts counts;
        counts.add(match.events, found);
        QCOMPARE(counts.rightScores, 1);
        for (const Event& event : found)
            QVERIFY(scoringTeam(event) == Team::None || (event.isGoal() && event.player.isEmpty()));
    }

    void aFreeKickMeansAFoulOrAnOffsideByTheOtherTeam() {
        SimulatedScores scores;
        const Match match = unseenMatch(120, {.rate = 12.5, .status = false});
        const std::vector<Event> found = builtInEvents(match);
        scores.add(match, found);
        VERIFY_AT_LEAST(scores.events.at(EventType::Foul).f1(), 0.75);
        VERIFY_AT_LEAST(scores.events.at(EventType::Offside).f1(), 0.5);
        VERIFY_AT_LEAST(scores.events.at(EventType::Dispossession).f1(), 0.3);
        for (const Event& event : found) {
            if (event.type != EventType::Foul && event.type != EventType::Offside)
                continue;
            const Event* restart = restartAfter(found, event);
            QVERIFY(restart && (restart->setPiece == SetPiece::FreeKick || restart->setPiece == SetPiece::Penalty));
            QCOMPARE(restart->team, opponentOf(event.team));
        }
    }

    void nothingHappensWhileTheBallIsDead() {
        const PossessionResult result =
            PossessionModel::builtIn().detect(unseenMatch(30, {.rate = 12.5, .status = false, .deadBallPlay = 1}), 0);
        constexpr Micros whistle = oneSecond / 5;
        QVERIFY(result.deadTime.duration() > 5 * 60 * oneSecond);
        for (const Event& event : result.events)
            QVERIFY(!result.deadTime.contains(event.at) || !result.deadTime.contains(event.at - whistle));
    }

    void aModelOfVersion1FindsGoalsAndCanBeAdapted() {
        const Detector old = Detector::load(sourcePath("tests/fixtures/format1/detector-possession.model"));
        const auto match = std::make_shared<const Match>(goalRush(20, {.status = false}));
        for (const Detector& detector :
             {old, old.adapted({{match, goldOf(*match, {.to = Moment{1, 120 * oneSecond}})}}, 1)}) {
            SimulatedScores scores;
            scores.add(*match, detector.detect(*match));
            QCOMPARE(scores.goals.rightScores, 1);
            VERIFY_AT_LEAST(scores.events.at(EventType::Pass).f1(), 0.85);
        }
    }

    /// Prints the figures of docs/detector.md. RONDO_MATCHES sets how many matches are played.
    void scoresFreshMatchesOfEveryKind() {
        const int asked = qEnvironmentVariableIntValue("RONDO_MATCHES");
        std::map<QString, SimulatedScores> groups;
        for (std::size_t index = 0; index < (asked > 0 ? std::size_t(asked) : possession::trackingKinds); ++index) {
            const Match match = freshMatch(index);
            const std::vector<Event> found = builtInEvents(match);
            groups["all"].add(match, found);
            groups[trackerGroup(match, index)].add(match, found);
        }
        for (const auto& [name, scores] : groups)
            qInfo("%s: %s", qPrintable(name), qPrintable(scores.text()));
        const SimulatedScores& all = groups["all"];
        VERIFY_AT_LEAST(double(all.goals.rightScores) / all.goals.matches, 0.85);
        VERIFY_AT_LEAST(double(all.goals.named) / all.goals.goals, 0.88);
        VERIFY_AT_LEAST(all.events.at(EventType::Shot).f1(), 0.82);
        VERIFY_AT_LEAST(all.events.at(EventType::Clearance).f1(), 0.6);
    }
};

RONDO_TEST(StoppagesTest)
#include "stoppages_test.moc"
