#include "detect/evaluate/trials.h"
#include "io/write/events_csv.h"
#include "tests/support/made_up_events.h"
#include "tests/support/test.h"

#include <QJsonDocument>

using namespace rondo;
using test::eventAt;

namespace {

Gold goldWith(const std::vector<Event>& events) {
    Match match;
    match.events = events;
    match.labelled = Stretches({{1, 0, 1000 * oneSecond}, {2, 0, 1000 * oneSecond}});
    match.orderEvents();
    return goldOf(match);
}

/// Crowded, and on a grid of times, so that ties and the very edge of the tolerance occur.
std::vector<Event> crowdedEvents(Random& random, int count) {
    constexpr std::array types{EventType::Pass, EventType::Pass, EventType::Recovery,
                               EventType::Save, EventType::Out,  EventType::Unclear};
    std::vector<Event> events;
    for (int i = 0; i < count; ++i) {
        Event event =
            eventAt(double(random.index(400)) / 5, types[random.index(types.size())], random.chance(0.5) ? "7" : "8");
        event.at.period = 1 + int(random.index(2));
        event.team = Team(random.index(2));
        event.setPiece = SetPiece(random.index(3));
        events.push_back(event);
    }
    return events;
}

} // namespace

class ScoringTest : public QObject {
    Q_OBJECT
private slots:
    void agreesWithTheIndependentScorer() {
        REQUIRE_SHARED_DATA();
        Random random(1);
        for (const bool anyPlayer : {false, true}) {
            const Trial trial{.gold = goldWith(crowdedEvents(random, 1200)), .found = crowdedEvents(random, 1500)};
            QStringList call{test::sharedPath("tools/score-events"), test::scratchPath("gold.csv"),
                             test::scratchPath("found.csv"), "--json"};
            writeEventsCsv(call[1], {}, trial.gold.events);
            writeEventsCsv(call[2], {}, trial.found);
            if (anyPlayer)
                call << "--any-player";
            const QJsonObject theirs = QJsonDocument::fromJson(test::runProgram("python3", call).out.toUtf8()).object();
            const QJsonObject ours = countsToJson(countsOf({trial}, {.anyPlayer = anyPlayer}));
            QCOMPARE(ours.keys(), theirs.keys());
            for (const QString& kind : theirs.keys())
                for (const QString& field : theirs[kind].toObject().keys())
                    QCOMPARE(ours[kind][field].toDouble(), theirs[kind][field].toDouble());
        }
    }

    void namesTheNearerOfTwoAsTheHit() {
        const Gold gold =
            goldWith({eventAt(10, EventType::Pass), eventAt(20, EventType::Pass), eventAt(20.9, EventType::Pass)});
        const KindScore score = scoreEvents(gold, {eventAt(9.2, EventType::Pass), eventAt(10.1, EventType::Pass),
                                                   eventAt(20.8, EventType::Pass)})
                                    .at(EventType::Pass);
        QCOMPARE(score.counts(), (Counts{3, 2, 1}));
        QCOMPARE(score.hits[0].timingError(), fromSeconds(0.1));
        QCOMPARE(score.hits[1].timingError(), fromSeconds(-0.1));
        QCOMPARE(score.falseAlarms[0].at.time, fromSeconds(9.2));
        QCOMPARE(score.misses[0].at.time, fromSeconds(20));
    }

    void intervalsAreWilsons() {
        const Counts counts{100, 80, 0};
        VERIFY_NEAR(counts.recallInterval().low, 0.7112, 1e-4);
        VERIFY_NEAR(counts.recallInterval().high, 0.8666, 1e-4);
        VERIFY_NEAR(counts.precisionInterval().high, 1, 1e-9);
        VERIFY_NEAR(counts.f1Interval().low, 2 * 0.7112 / 1.7112, 1e-4);
    }

    void confusionPairsAMissWithWhatItWasTakenFor() {
        const Trial trial{
            .gold = goldWith({eventAt(1, EventType::Pass), eventAt(5, EventType::Shot), eventAt(9, EventType::Pass)}),
            .found = {eventAt(1, EventType::Pass), eventAt(5, EventType::Pass), eventAt(9, EventType::Shot, "8")}};
        QVERIFY(confusionOf({trial}) == (Confusion{{{EventType::Pass, EventType::Pass}, 1},
                                                   {{EventType::Shot, EventType::Pass}, 1},
                                                   {{EventType::Pass, std::nullopt}, 1},
                                                   {{std::nullopt, EventType::Shot}, 1}}));
    }

    void curveGainsEventsAsTheThresholdFalls() {
        Trial trial{.gold = goldWith({eventAt(1, EventType::Pass), eventAt(5, EventType::Pass)})};
        for (const auto& [time, confidence] : {std::pair(1, 0.9), {3, 0.6}, {5, 0.3}})
            trial.found.emplace_back(eventAt(time, EventType::Pass)).confidence = confidence;
        std::vector<Counts> counts;
        const auto curves = precisionRecallCurves({trial});
        for (const ThresholdPoint& point : curves.at(EventType::Pass))
            counts.push_back(point.counts);
        QCOMPARE(counts, (std::vector<Counts>{{2, 1, 0}, {2, 1, 1}, {2, 2, 1}}));
    }
};

RONDO_TEST(ScoringTest)
#include "scoring_test.moc"
