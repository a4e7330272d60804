#include "detect/assessment.h"
#include "tests/support/made_up_events.h"
#include "tests/support/test.h"

using namespace rondo;

class AssessmentTest : public QObject {
    Q_OBJECT
    const DetectorTraining quickClassic_{.method = DetectorMethod::Classic, .classic = {.searchesVote = false}};

private slots:
    void oneMatchNeverTrainsAndTestsWithTheSamePlay() {
        const auto match = std::make_shared<const Match>(test::simulatedMinutes(4));
        const PlaySplit split{{{"cup", [&](const Progress&) { return match; }, true, true}}, 0.25};
        Assessment assessment{Detector::train(split.trainingPlay({}), quickClassic_)};
        split.forTestPlay([&](std::size_t, const GoldMatch& play, const Progress&) { assessment.add(play, "cup"); },
                          {});
        VERIFY_NEAR(toSeconds(assessment.trials.at(0).gold.stretches.duration()), 60, 3);
        QCOMPARE(seenPlayWarning(assessment.trials), QString());
        VERIFY_CONTAINS(seenPlayWarning({trialOf(assessment.detector, requireGold(match, {}), {})}), "75%");

        const classic::Vote vote = classic::Vote::only(classic::Classifier::Forest);
        QCOMPARE(assessment.withVote(vote).trials[0].found, assessment.detector.withVote(vote).detect(*match));
    }

    void testPlayWithoutLabelsIsRefused() {
        const auto match = std::make_shared<Match>(test::simulatedMinutes(2));
        std::erase_if(match->events, [](const Event& event) { return event.at.time > 60 * oneSecond; });
        const PlaySplit split{{{"cup", [&](const Progress&) { return match; }, true, true}}};
        const auto ignore = [](std::size_t, const GoldMatch&, const Progress&) {};
        VERIFY_CONTAINS(test::errorOf([&] { split.forTestPlay(ignore, {}); }), "cup: the test play holds no labels");
    }

    void aProvidersLateEventsAreAlignedBeforeTraining() {
        Match late = test::simulatedMinutes(6);
        Random random(1);
        test::garbleEvents(late, 3, 1, 0.15, random);
        const Detector detector = Detector::train({requireGold(std::make_shared<Match>(late), {})}, quickClassic_);
        const GoldMatch unseen = requireGold(std::make_shared<Match>(test::simulatedMinutes(4, 2)), {});
        QVERIFY(countsOf({trialOf(detector, unseen, {})}).at(EventType::Pass).f1() > 0.6);
    }

    void aComparisonOnlyClaimsAClearGain() {
        const Gold gold = goldOf(test::simulatedMinutes(6));
        const Trial perfect{.gold = gold, .found = gold.events};
        Trial oneMiss = perfect;
        oneMiss.found.erase(oneMiss.found.begin());
        Trial half = perfect;
        std::erase_if(half.found, [](const Event& event) { return event.id % 2 == 0; });
        QVERIFY(compareTrials({half}, {perfect}).helped());
        QVERIFY(compareTrials({perfect}, {half}).harmed());
        QVERIFY(!compareTrials({oneMiss}, {perfect}).helped());
        QCOMPARE(compareTrials({half}, {perfect}).after, 1);
    }
};

RONDO_TEST(AssessmentTest)
#include "assessment_test.moc"
