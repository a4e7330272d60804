#include "analysis/figures/match_figures.h"
#include "tests/core/analysis/figures/small_match.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

namespace {

Event& addProvided(Match& match, double seconds, const PlayerKey& by, EventType type, const QString& code = {},
                   const QString& label = {}) {
    Event& event = match.events.emplace_back(Event{.at = {1, fromSeconds(seconds)},
                                                   .type = type,
                                                   .team = by.team,
                                                   .player = by.number,
                                                   .source = Source::Provider,
                                                   .code = code});
    if (!label.isEmpty())
        event.labels = {{"Result", label}};
    return event;
}

MatchFigures actionFiguresOf(Match match) {
    match.orderEvents();
    match.coverContent();
    return MatchFigures(MatchFacts(countMatch(std::move(match))));
}

} // namespace

class ActionFiguresTest : public QObject {
    Q_OBJECT
private slots:
    void whatTheDataDoesNotListIsUnknown() {
        const MatchFigures figures = actionFiguresOf(smallMatch());
        for (const char* key :
             {"tackles", "interceptions", "duels", "dribbles", "balls_lost", "pressures", "saves", "xt"})
            QVERIFY2(std::isnan(figures.of(Team::Home).value(figureWithKey(key))), key);
    }

    void duelsAndLostBallsAreCountedOnce() {
        using enum EventType;
        const PlayerKey six{Team::Home, "6"};
        Match match = smallMatch();
        addProvided(match, 10, six, Other, "Take on", "Won");
        addProvided(match, 11, six, Other, "Take on", "Unsuccessful");
        addProvided(match, 12, six, Dispossession, "Dispossessed");
        addProvided(match, 13, six, Other, "Defending duel", "Won");
        addProvided(match, 14, six, Other, "Tackle", "Unsuccessful");
        addProvided(match, 15, six, Other, "Aerial");
        addProvided(match, 16, six, Other, "Pressure");
        const Tally tally = actionFiguresOf(match).players.at(six);
        const std::map<const char*, double> expected{{"dribbles", 2},       {"dribbles_won", 1}, {"tackles", 2},
                                                     {"duels", 5},          {"duel_share", 0.6}, {"aerials_won", 0},
                                                     {"dispossessions", 2}, {"balls_lost", 3},   {"pressures", 1}};
        for (const auto& [key, value] : expected)
            QVERIFY2(tally.value(figureWithKey(key)) == value, key);
    }

    void aGoalIsConcededByTheGoalkeeperWhoIsOnThePitch() {
        const PlayerKey first{Team::Away, "1"};
        const PlayerKey second{Team::Away, "12"};
        Match match = smallMatch();
        match.roster.push_back({.key = first, .goalkeeper = true});
        match.roster.push_back({.key = second, .goalkeeper = true});
        addProvided(match, -5, first, EventType::Save);
        addProvided(match, 20, first, EventType::Substitution).receiver = second.number;
        const MatchFigures figures = actionFiguresOf(match);
        const Figure conceded = figureWithKey("goals_conceded");
        QCOMPARE(figures.players.at(first).value(conceded), 1);
        QCOMPARE(figures.players.at(second).value(conceded), 1);
        QVERIFY(std::isnan(figures.players.at({Team::Away, "7"}).value(conceded)));
        QVERIFY(std::isnan(figures.players.at(second).value(figureWithKey("save_share")))); // an own goal is no shot
    }

    void aProvidersAssistsComeBeforeThoseThatRondoFinds() {
        Match match = smallMatch();
        match.events[0].labels = {{"Assist", "Goal assist"}};
        const MatchFigures figures = actionFiguresOf(match);
        QCOMPARE(figures.players.at({Team::Home, "4"}).value(figureWithKey("assists")), 1);
        QCOMPARE(figures.of(Team::Home).value(figureWithKey("assists")), 1);
    }
};

RONDO_TEST(ActionFiguresTest)
#include "action_figures_test.moc"
