#include "detect/evaluate/seen_play.h"
#include "tests/support/made_up_events.h"
#include "tests/support/test.h"

using namespace rondo;
using test::eventAt;

class GoldTest : public QObject {
    Q_OBJECT
private slots:
    void isTheConfirmedEventsOfLabelledPlay() {
        Match match;
        match.labelled = Stretches({{1, 0, 100 * oneSecond}});
        match.excluded = Stretches({{1, 40 * oneSecond, 50 * oneSecond}});
        match.events = {eventAt(5, EventType::Pass),
                        eventAt(10, EventType::Pass),
                        eventAt(20, EventType::Pass, "7", Source::Detected),
                        eventAt(30, EventType::Pass, "7", Source::Detected),
                        eventAt(45, EventType::Pass),
                        eventAt(150, EventType::Pass)};
        match.events[3].review = Review::Accepted;
        const Gold gold = goldOf(match, {.from = Moment{1, 10 * oneSecond}});
        QCOMPARE(gold.events, (std::vector{match.events[1], match.events[3]}));
        QCOMPARE(gold.stretches.duration(), 80 * oneSecond);
    }

    void fallsBackOnTheProviderWhereThereIsTracking() {
        Match match = test::simulatedMinutes(1);
        match.labelled = {};
        match.events = {eventAt(5, EventType::Pass, "7", Source::Provider),
                        eventAt(9, EventType::Shot, "7", Source::Detected),
                        eventAt(900, EventType::Pass, "7", Source::Provider)};
        const Gold gold = goldOf(match);
        QVERIFY(gold.fromProvider);
        QCOMPARE(gold.events, std::vector{match.events[0]});
        QCOMPARE(gold.types, std::set{EventType::Pass});
    }

    void saysWhatIsMissing() {
        const auto errorFor = [](const Match& match, const MatchRange& range) {
            return test::errorOf([&] { requireGold(std::make_shared<Match>(match), "cup", range); });
        };
        Match match = test::simulatedMinutes(1);
        VERIFY_CONTAINS(errorFor({}, {}), "cup: there is no tracking");
        VERIFY_CONTAINS(errorFor(match, {.from = Moment{2, 0}}), "the chosen part");
        match.labelled = {};
        VERIFY_CONTAINS(errorFor(match, {}), "no gold events");
    }

    void rangesAndSharesRunAcrossPeriods() {
        const Stretches halves({{1, 0, 100}, {2, 0, 100}});
        QCOMPARE(shareOf(halves, 0.25, 0.6), Stretches({{1, 50, 100}, {2, 0, 20}}));
        QCOMPARE((MatchRange{Moment{1, 50}, Moment{2, 20}}.cut(halves)), shareOf(halves, 0.25, 0.6));
    }

    void trainedPlayIsKnownAgainEvenTurnedRound() {
        const auto match = std::make_shared<Match>(test::simulatedMinutes(2));
        const GoldMatch taught = requireGold(match, {}, {.to = Moment{1, 60 * oneSecond}});
        SeenPlay seen;
        seen.add(taught);
        seen = SeenPlay::fromCbor(seen.toCbor());
        Match turned = *match;
        auto tracking = std::make_shared<Tracking>(*match->tracking);
        for (float& x : tracking->periods[0].ball.x)
            x = -x;
        turned.tracking = tracking;
        QCOMPARE(seen.partOf(turned), taught.gold.stretches);
        QVERIFY(seen.partOf(test::simulatedMinutes(2, 2)).empty());
    }
};

RONDO_TEST(GoldTest)
#include "gold_test.moc"
