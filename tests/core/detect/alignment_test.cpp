#include "detect/alignment.h"
#include "project/open_match.h"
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

} // namespace

class AlignmentTest : public QObject {
    Q_OBJECT
private slots:
    void realPassesLandOnTheirTouches_data() {
        QTest::addColumn<QString>("set");
        QTest::newRow("2.5 Hz") << "metrica-half";
        QTest::newRow("25 Hz") << "metrica-25hz";
    }

    void realPassesLandOnTheirTouches() {
        REQUIRE_SHARED_DATA();
        QFETCH(QString, set);
        const Match truth = openMatch({test::sharedPath("data/labelled/" + set)});
        Random random(1);
        constexpr int runs = 5;
        double share = 0;
        for (int run = 0; run < runs; ++run) {
            Match match = truth;
            test::garbleEvents(match, random.uniform(-5, 5), 1, 0.15, random);
            share += shareOfPassesOnTime(alignedCopy(match), truth) / runs;
        }
        qInfo("passes within 0.4 s: %.3f", share);
        QVERIFY(share >= 0.95);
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

    void eventsOfAnotherMatchStayPut() {
        Match match = test::simulatedMinutes(8);
        match.events = test::simulatedMinutes(8, 2).events;
        QCOMPARE(alignedCopy(match).events, match.events);
        VERIFY_CONTAINS(alignEvents(match).report().join(' '), "do not fit");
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
