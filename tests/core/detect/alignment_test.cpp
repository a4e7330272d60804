#include "detect/align/alignment.h"
#include "detect/assessment.h"
#include "library/open/open_match.h"
#include "match/counted_match.h"
#include "tests/support/made_up_events.h"
#include "tests/support/test.h"

using namespace rondo;

namespace {

double shareOfPassesOnTime(const Match& aligned, const Match& truth) {
    double passes = 0;
    double onTime = 0;
    for (const Event& event : truth.events) {
        if (event.type == EventType::Pass) {
            ++passes;
            onTime += std::abs(aligned.findEvent(event.id)->at.time - event.at.time) <= fromSeconds(0.4);
        }
    }
    return onTime / passes;
}

Match alignedCopy(Match match) {
    applyAlignment(match, alignEvents(match));
    return match;
}

/// The mean over runs in which the events are shifted by up to 5 s, jittered by 1 s, and 15% name a wrong player.
double shareRestored(const Match& truth, const PossessionModel& model, int runs) {
    Random random(1);
    double share = 0;
    for (int run = 0; run < runs; ++run) {
        Match match = truth;
        test::garbleEvents(match, random.uniform(-5, 5), 1, 0.15, random);
        Match renumbered = truth;
        for (std::size_t i = 0; i < match.events.size(); ++i) { // or the ids would give the true order away
            renumbered.events[i] = *truth.findEvent(match.events[i].id);
            renumbered.events[i].id = match.events[i].id = EventId(i + 1);
        }
        applyAlignment(match, alignEvents(match, {}, model));
        share += shareOfPassesOnTime(match, renumbered) / runs;
    }
    qInfo("passes within 0.4 s: %.3f", share);
    return share;
}

} // namespace

class AlignmentTest : public QObject {
    Q_OBJECT
private slots:

    void realPassesLandOnTheirTouchesAtFullRate() {
        REQUIRE_SHARED_DATA();
        const Match truth = openMatch({test::sharedPath("data/labelled/metrica-25hz")});
        // One of the 21 passes is a kick-off that does not move the tracked ball, so 0.952 is the most there is.
        QVERIFY(shareRestored(truth, PossessionModel::builtIn(), 20) >= 0.93);
    }

    /// The built-in model has seen this half, so each part is aligned by a model trained on the other.
    void realPassesLandOnTheirTouchesAtALowRate() {
        REQUIRE_SHARED_DATA();
        const auto half = std::make_shared<const Match>(openMatch({test::sharedPath("data/labelled/metrica-half")}));
        const Gold gold = goldOf(*half);
        double share = 0;
        Trials onTrueTimes;
        Trials onAlignedTimes;
        for (const double from : {0.0, 0.5}) {
            const Stretches tested = shareOf(gold.stretches, from, from + 0.5);
            Match truth = *half;
            truth.events = gold.within(tested).events;
            const PossessionModel model =
                PossessionModel::train({{half, gold.without(tested)}}, {.rounds = 100, .simulatedMinutes = 10});
            share += shareRestored(truth, model, 5) / 2;

            Match late = truth;
            Random random(1);
            test::garbleEvents(late, 2, 2, 0, random);
            applyAlignment(late, alignEvents(late, {}, model));
            const std::vector<Event> found = model.detect(truth).events;
            onTrueTimes.push_back({.gold = gold.within(tested), .found = found});
            onAlignedTimes.push_back({.gold = goldOf(late).within(tested), .found = found});
        }
        QVERIFY(share >= 0.95);
        const auto passF1 = [](const Trials& trials) { return countsOf(trials).at(EventType::Pass).f1(); };
        qInfo("pass F1 on true times %.3f, on aligned ones %.3f", passF1(onTrueTimes), passF1(onAlignedTimes));
        VERIFY_NEAR(passF1(onAlignedTimes), passF1(onTrueTimes), 0.03);
    }

    void aProvidersEventsAreOnlyMovedWhereTheirClockIsOff() {
        REQUIRE_SHARED_DATA();
        const Match truth = openMatch({test::sharedPath("data/labelled/metrica-half")});
        const auto goldFor = [&](double offset, double jitter) {
            const auto match = std::make_shared<Match>(truth);
            Random random(1);
            test::garbleEvents(*match, offset, jitter, 0, random);
            return onTrackingClock(requireGold(match, {})).gold;
        };
        const Gold inStep = goldFor(0, 0);
        QCOMPARE(goldWarnings(inStep), QStringList());
        QVERIFY(std::ranges::equal(inStep.events, goldOf(truth).events, {}, &Event::at, &Event::at));

        QCOMPARE(goldFor(-2, 2).clock, GoldClock::Aligned);
    }

    /// As in the DFL's files: no receptions, places near the truth, and now and then a backlog of several seconds.
    void anOperatorWhoFallsBehindIsFollowed() {
        Match truth = test::simulatedMinutes(15);
        std::erase_if(truth.events, [](const Event& event) { return event.type == EventType::Reception; });
        Match match = truth;
        Random random(1);
        test::garbleEvents(match, 0, 0, 0.03, random);
        Moment busyUntil = match.events.front().at;
        for (Event& event : match.events) {
            event.place = truth.findEvent(event.id)->place + Point{random.uniform(-3, 3), random.uniform(-3, 3)};
            const double delay = random.chance(0.08) ? random.uniform(3, 8) : random.uniform(-0.7, 0.7);
            event.at = busyUntil = std::max(event.at + fromSeconds(delay), busyUntil + oneSecond / 2);
        }
        const double share = shareOfPassesOnTime(alignedCopy(match), truth);
        qInfo("passes within 0.4 s: %.3f", share);
        QVERIFY(share > 0.93);
    }

    void findsTheOffsetAndFlagsWrongPlayers_data() {
        QTest::addColumn<double>("offset");
        QTest::newRow("behind") << -4.0;
        QTest::newRow("a clock that runs on from the first half") << 2703.0;
    }

    void findsTheOffsetAndFlagsWrongPlayers() {
        QFETCH(double, offset);
        const Match truth = test::simulatedMinutes(8);
        Match match = truth;
        Random random(1);
        test::garbleEvents(match, offset, 1, 0.15, random);
        const Alignment alignment = alignEvents(match);
        VERIFY_NEAR(toSeconds(alignment.periods.at(0).offset.value_or(0)), offset, 0.4);
        const Match aligned = alignedCopy(match);
        QVERIFY(shareOfPassesOnTime(aligned, truth) > 0.9);
        int wrong = 0;
        int found = 0;
        for (const Event& event : aligned.events) {
            QCOMPARE(event.originalTime, match.findEvent(event.id)->at.time);
            const PlayerKey right = truth.findEvent(event.id)->playerKey();
            wrong += event.type != EventType::Out && event.playerKey() != right;
            found += likelierPlayer(event) == right;
        }
        QVERIFY2(found > 0.7 * wrong && alignment.doubtfulCount() < 1.3 * wrong,
                 qPrintable(alignment.report().join(' ')));
        QCOMPARE(alignedCopy(aligned).events, aligned.events);
    }

    void placesThatCameFromTheTrackingDoNotMislead() {
        Match match = test::simulatedMinutes(8);
        Random random(1);
        test::garbleEvents(match, 2, 1, 0.15, random);
        const CountedMatch completed(match);
        QCOMPARE(alignEvents(completed).delays(), alignEvents(match).delays());
    }

    void eventsOfAnotherMatchStayPut() {
        Match match = test::simulatedMinutes(8);
        match.events = test::simulatedMinutes(8, 2).events;
        QCOMPARE(alignedCopy(match).events, match.events);
        VERIFY_CONTAINS(alignEvents(match).report().join(' '), "do not fit");
        Random random(1);
        test::garbleEvents(match, 0, 0, 0, random);
        QCOMPARE(onTrackingClock(requireGold(std::make_shared<Match>(match), {})).gold.clock, GoldClock::Unfit);
    }

    void aPersonsEventsStayPut() {
        Match match = test::simulatedMinutes(3);
        Random random(1);
        test::garbleEvents(match, 3, 0.2, 0, random);
        match.events[4].review = Review::Accepted;
        match.events[9].source = Source::Labelled;
        const Match aligned = alignedCopy(match);
        for (const Event& event : {match.events[4], match.events[9]})
            QCOMPARE(*aligned.findEvent(event.id), event);
    }
};

RONDO_TEST(AlignmentTest)
#include "alignment_test.moc"
