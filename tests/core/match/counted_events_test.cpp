#include "match/counted_events.h"
#include "match/counted_match.h"
#include "tests/support/test.h"

using namespace rondo;

class CountedEventsTest : public QObject {
    Q_OBJECT

    static Event passAt(double seconds, Source source) {
        return {.at = {1, fromSeconds(seconds)},
                .type = EventType::Pass,
                .team = Team::Home,
                .player = "7",
                .source = source};
    }

    static QList<double> countedSeconds(Match match) {
        match.orderEvents();
        QList<double> seconds;
        for (const Event* event : countedEvents(match))
            seconds << toSeconds(event->at.time);
        return seconds;
    }

private slots:
    void aLabelStandsForTheDetectionOfIt() {
        Match match;
        match.events = {passAt(1, Source::Labelled), passAt(1.5, Source::Detected), passAt(5, Source::Detected)};
        QCOMPARE(countedSeconds(match), QList({1.0, 5.0}));
        match.labelled.add({1, 0, 10 * oneSecond});
        QCOMPARE(countedSeconds(match), QList{1.0});
        match.labelledTypes = {EventType::Shot};
        QCOMPARE(countedSeconds(match), QList({1.0, 5.0}));
    }

    void detectionsFillOnlyTheTypesThatAProviderLacks() {
        Match match;
        match.events = {passAt(1, Source::Provider), passAt(5, Source::Detected), passAt(9, Source::Detected)};
        match.events[2].type = EventType::Reception;
        QCOMPARE(countedSeconds(match), QList({1.0, 9.0}));
        match.events[0].review = Review::Rejected;
        match.events[1].review = Review::Accepted;
        QCOMPARE(countedSeconds(match), QList({5.0, 9.0}));
    }

    void aDetectedGoalNeverCountsBesideAStatedOne() {
        const Event shot{.at = {1, 50 * oneSecond},
                         .type = EventType::Shot,
                         .team = Team::Home,
                         .player = "9",
                         .outcome = Outcome::Goal};
        const Event ownGoal{.at = {1, 52 * oneSecond},
                            .type = EventType::OwnGoal,
                            .team = Team::Away,
                            .player = "4",
                            .source = Source::Detected};
        for (const Source source : {Source::Labelled, Source::Provider}) {
            Match match;
            match.events = {shot, ownGoal};
            match.events[0].source = source;
            QCOMPARE(countedEvents(match), EventList{match.events.data()});
        }
    }

    void ownGoalsCountAndTheShootOutStandsApart() {
        const Event goal{.type = EventType::Shot, .team = Team::Home, .outcome = Outcome::Goal};
        const Event ownGoal{.type = EventType::OwnGoal, .team = Team::Home};
        Event penalty = goal;
        penalty.at.period = shootOutPeriod;
        Match match;
        QVERIFY(!CountedMatch(match).scoreIsKnown);
        match.events = {goal, goal, ownGoal, penalty};
        QVERIFY(CountedMatch(match).scoreIsKnown);
        QVERIFY(CountedMatch(match).score == Score({{2, 1}, {1, 0}}));
    }

    void aProviderSilencesOnlyThePeriodsThatItCovers() {
        Match match;
        match.events = {passAt(1, Source::Provider), passAt(2, Source::Provider), passAt(5, Source::Detected),
                        passAt(7, Source::Detected), passAt(9, Source::Detected)};
        match.events[1].type = match.events[4].type = EventType::Shot;
        match.events[3].at.period = match.events[4].at.period = 2;
        QCOMPARE(countedSeconds(match), QList({1.0, 2.0, 7.0, 9.0}));
        // With its passes in the second half, the provider would have listed a shot there.
        match.events[3].source = Source::Provider;
        QCOMPARE(countedSeconds(match), QList({1.0, 2.0, 7.0}));
    }
};

RONDO_TEST(CountedEventsTest)
#include "counted_events_test.moc"
