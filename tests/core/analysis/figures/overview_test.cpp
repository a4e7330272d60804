#include "analysis/figures/overview.h"
#include "tests/support/test.h"

using namespace rondo;

class OverviewTest : public QObject {
    Q_OBJECT

    struct Chance {
        Team team;
        double xg;
        bool scores = false;
    };

    /// The sentences about a match of two halves with these shots, a minute apart in the second half.
    static QString told(const std::vector<Chance>& chances, const Filter& filter = {},
                        const std::vector<Event>& others = {}) {
        Match match;
        match.periods = {{{1, 0, 2700 * oneSecond}}, {{2, 0, 2700 * oneSecond}}};
        XgByEvent xg;
        for (const Chance& chance : chances) {
            const auto id = EventId(match.events.size() + 1);
            xg[id] = chance.xg;
            match.events.push_back({.id = id,
                                    .at = {2, id * 60 * oneSecond},
                                    .type = EventType::Shot,
                                    .team = chance.team,
                                    .player = "9",
                                    .outcome = chance.scores ? Outcome::Goal : Outcome::Saved});
        }
        match.events.insert(match.events.end(), others.begin(), others.end());
        match.orderEvents();
        match.coverContent();
        const MatchFacts facts(countMatch(match), xg);
        QStringList sentences;
        for (const Remark& remark : overviewOf(facts, filter, MatchFigures(facts, filter)))
            sentences << remark.text;
        return sentences.join(' ');
    }

private slots:
    void chancesAreToldAsTheyWere() {
        using enum Team;
        QCOMPARE(told({{Home, 0.25}, {Away, 0.1}, {Away, 0.15}}), "The chances were even, at 0.25 xG each.");
        QCOMPARE(told({{Home, 0.1}, {Away, 0.2}}),
                 "The chances were about even, with 0.20 xG for Away and 0.10 for Home.");
        QCOMPARE(told({{Home, 0.25}, {Home, 0.25}, {Away, 0.1}}),
                 "Home had the better chances: 0.50 xG to 0.10, from 2 shots to 1.");
        QCOMPARE(told({{Home, 0.3}, {Away, 0.01}, {Away, 0.01}}),
                 "Home had fewer shots, 1 to 2, but the better chances: 0.30 xG to 0.02.");
        QCOMPARE(told({{Home, 0.3}, {Away, 0.01}}),
                 "From the same number of shots, Home had the better chances: 0.30 xG to 0.01.");
    }

    void whatIsUnknownIsNotCompared() {
        using enum Team;
        QCOMPARE(told({{Home, 0.2}, {Home, 0.2}}), "");
        QCOMPARE(told({{Home, 0.2}, {Away, 0.01}, {Away, unknownValue}}), "Away had more shots, 2 to 1.");
    }

    void theResultComesFirstAndThenTheRedCards() {
        using enum Team;
        const Event card{
            .at = {1, 600 * oneSecond}, .type = EventType::Card, .team = Home, .player = "4", .labels = {{"", "Red"}}};
        const std::vector<Chance> goals{{Home, 0.1, true}, {Away, 0.1, true}, {Away, 0.1, true}};
        VERIFY_CONTAINS('^' + told(goals, {}, {card}),
                        "^Away came from behind to win 2 – 1 against Home. Home had No. 4 sent off in minute 11. ");
        VERIFY_CONTAINS(told(goals, {.periods = {2}}, {card}), "Away outscored Home by 2 – 1. The chances");
        QCOMPARE(told(goals, {.periods = {1}}), "");
        QCOMPARE(told(goals, {.types = {EventType::Shot}}), "");
    }

    void aFilterByTeamLeavesOutTheOthersStories() {
        const std::vector<Chance> chances{{Team::Home, 0.6}, {Team::Away, 0.5, true}};
        VERIFY_CONTAINS(told(chances, {.team = Team::Home}),
                        "did not go in fell to No. 9 of Home in minute 47, at 0.60 xG.");
        QVERIFY(!told(chances, {.team = Team::Away}).contains("did not go in"));
    }

    void aMatchOnVideoIsToldByItsCodes() {
        const Event press{.team = Team::Home, .code = "Press"};
        QCOMPARE(told({}, {}, {press, press, {.team = Team::Away, .code = "Press"}, {.code = "Drinks"}}),
                 "“Press” was coded 3 times: 2 for Home and 1 for Away.");
    }
};

RONDO_TEST(OverviewTest)
#include "overview_test.moc"
