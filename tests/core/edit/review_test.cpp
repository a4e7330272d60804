#include "edit/review.h"
#include "tests/support/test.h"

using namespace rondo;

class ReviewTest : public QObject {
    Q_OBJECT
private slots:
    void aGoalWithNoScorerComesFirst() {
        Match match;
        const auto add = [&](EventType type, const QString& player, Outcome outcome, double confidence) {
            match.events.push_back({.at = {1, std::ssize(match.events) * 60 * oneSecond},
                                    .type = type,
                                    .team = Team::Home,
                                    .player = player,
                                    .source = Source::Detected,
                                    .outcome = outcome,
                                    .confidence = confidence});
        };
        add(EventType::Pass, "4", Outcome::Lost, 0.41);
        add(EventType::OwnGoal, "5", Outcome::Unknown, 0.9);
        add(EventType::Shot, "9", Outcome::Saved, 0.45);
        add(EventType::Shot, "", Outcome::Goal, 0.5);
        const Event* events = match.events.data();
        QCOMPARE(reviewQueue(match), EventList({events + 3, events + 2, events + 1, events}));
    }

    void aGoalThatIsLabelledAlreadyIsNotOffered() {
        Match match;
        match.events = {{.at = {1, 60 * oneSecond},
                         .type = EventType::Shot,
                         .team = Team::Home,
                         .source = Source::Detected,
                         .outcome = Outcome::Goal},
                        {.at = {1, 63 * oneSecond}, .type = EventType::OwnGoal, .team = Team::Away}};
        QVERIFY(reviewQueue(match).empty());
        match.events[1].at.time = 90 * oneSecond;
        QCOMPARE(reviewQueue(match).size(), 1U);
    }
};

RONDO_TEST(ReviewTest)
#include "review_test.moc"
