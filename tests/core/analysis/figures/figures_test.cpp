#include "analysis/figures/match_figures.h"
#include "small_match.h"
#include "tests/support/test.h"

using namespace rondo;

class FiguresTest : public QObject {
    Q_OBJECT

    const MatchFacts facts_{countMatch(test::smallMatch()), {{5, 0.3}}};

private slots:
    void teamFiguresMatchACountByHand() {
        const MatchFigures figures(facts_, {});
        const Tally& home = figures.of(Team::Home);
        QCOMPARE(home.value(Figure::Goals), 2);
        QCOMPARE(home.value(Figure::Xg), 0.3);
        QCOMPARE(home.value(Figure::Passes), 3);
        QCOMPARE(home.text(Figure::PassAccuracy), "67%");
        QCOMPARE(home.value(Figure::Progressive), 1);
        QCOMPARE(home.value(Figure::IntoBox), 1);
        QCOMPARE(home.value(Figure::HighRecoveries), 1);
        QCOMPARE(figures.of(Team::Away).value(Figure::HighRecoveries), 0);
        QCOMPARE(home.value(Figure::Possession), 10.0 / 17);
        QCOMPARE(figures.players.at({Team::Home, "6"}).value(Figure::XgAssisted), 0.3);
        QCOMPARE(figures.forTeams({Figure::Fouls, Figure::Shots, Figure::Distance}), std::vector{Figure::Shots});
    }

    void figuresFollowTheFilter() {
        const MatchFigures figures(facts_, {}, {.players = {{Team::Home, "6"}}});
        QCOMPARE(figures.players.size(), 1U);
        QVERIFY(figures.forTeams({Figure::Possession}).empty());
        QCOMPARE(figures.of(Team::Home).value(Figure::PassAccuracy), 0.5);
        QCOMPARE(MatchFigures(facts_, {}, {.team = Team::Home}).of(Team::Home).value(Figure::Possession), 10.0 / 17);
    }

    void everyFigureIsMadeByTheEventsBehindIt() {
        const MatchFigures figures(facts_, {});
        const PlayerKey six{Team::Home, "6"};
        for (const Figure figure : figures.forPlayers()) {
            Tally again;
            for (const Event* event : eventsBehind(figure, facts_, eventsOf(facts_.events(), six)))
                again.add(facts_, *event);
            QCOMPARE(again.text(figure), figures.players.at(six).text(figure));
        }
        QCOMPARE(eventsBehind(Figure::KeyPasses, facts_, facts_.events()), EventList{facts_.match().findEvent(3)});
    }

    void theShootOutCountsForNothing() {
        Match match = test::smallMatch();
        match.events.push_back({.id = 99,
                                .at = {shootOutPeriod, 0},
                                .type = EventType::Shot,
                                .team = Team::Away,
                                .outcome = Outcome::Goal});
        match.coverContent();
        QCOMPARE(MatchFigures(MatchFacts(countMatch(match)), {}).of(Team::Away).value(Figure::Shots), 0);
    }

    void aFewLabelsGiveNoPossession() {
        Match match = test::smallMatch();
        match.periods[0].span.end = 2700 * oneSecond;
        QVERIFY(MatchFigures(MatchFacts(countMatch(match)), {}).forTeams({Figure::Possession}).empty());
    }

    void spellsAddUpToTheTimeOnTheBall() {
        const std::vector<TimeOnBall> spells = possessionOverTime(facts_, facts_.events());
        QCOMPARE(spells.size(), 1U);
        QCOMPARE(spells[0].onBall, (std::array{10.0, 7.0}));
        QCOMPARE(spells[0].attacking, (std::array{5.0, 0.0}));
    }

    void spellsStartOnRoundMinutes() {
        Match match = test::smallMatch();
        match.periods[0].span.end = 2850 * oneSecond;
        const MatchFacts facts(countMatch(match));
        const std::vector<TimeOnBall> spells = possessionOverTime(facts, facts.events());
        QCOMPARE(spells.back().span, (Stretch{1, 2700 * oneSecond, 2850 * oneSecond}));
    }

    void fetchingTheBallForARestartIsNoRecovery() {
        Match match = test::smallMatch();
        match.events.push_back(
            {.at = {1, 30 * oneSecond}, .type = EventType::Recovery, .team = Team::Away, .player = "7"});
        match.orderEvents();
        QCOMPARE(MatchFigures(MatchFacts(countMatch(match)), {}).of(Team::Away).value(Figure::Recoveries), 1);
    }

    void shotsOnTargetNeedTheOutcomes() {
        QCOMPARE(MatchFigures(facts_, {}).of(Team::Home).value(Figure::OnTarget), 1);
        Match match = test::smallMatch();
        match.findEvent(8)->type = EventType::Shot;
        match.findEvent(8)->outcome = Outcome::Unknown;
        QVERIFY(MatchFigures(MatchFacts(countMatch(match)), {}).forTeams({Figure::OnTarget}).empty());
    }

    void aSequenceIsFoundByAnyOfItsEvents() {
        const auto sequences = facts_.sequencesWith(eventsOf(facts_.events(), PlayerKey{Team::Home, "4"}));
        QCOMPARE(sequences.size(), 1U);
        QCOMPARE(sequences[0].passCount(), 2);
        QCOMPARE(sequences[0].duration(), 6 * oneSecond);
        QVERIFY(facts_.sequencesWith(eventsOf(facts_.events(), Team::Away)).empty());
    }

    void trackingGivesPressureAndOpponentsBypassed() {
        PeriodTracks period{.rate = 1};
        for (Micros second = 0; second <= 40; ++second)
            period.times.push_back(second * oneSecond);
        const auto stand = [&](Team team, float x, float y) {
            period.players.push_back({{0, std::vector(41, x), std::vector(41, y)}, {team, ""}});
        };
        stand(Team::Away, 2, 10);
        stand(Team::Away, 20, 0);
        stand(Team::Away, 50, 0);
        stand(Team::Away, -20, 0);
        stand(Team::None, 1, 10);
        Match match = test::smallMatch();
        match.tracking = std::make_shared<Tracking>(Tracking{{period}});
        const MatchFacts facts(countMatch(match));
        const EventFacts& pass = facts.of(*facts.match().findEvent(3));
        QCOMPARE(pass.nearestOpponent, 2);
        QCOMPARE(pass.bypassed, 2);
        QVERIFY(std::isnan(facts.of(*facts.match().findEvent(8)).bypassed));
    }

    void substitutionsGiveMinutes() {
        Match match = test::smallMatch();
        QVERIFY(timeOnPitch(CountedMatch(match)).empty());
        match.events.push_back({.at = {2, 600 * oneSecond},
                                .type = EventType::Substitution,
                                .team = Team::Home,
                                .player = "6",
                                .source = Source::Provider,
                                .receiver = "14"});
        match.periods = {{.span = {1, 0, 2700 * oneSecond}}, {.span = {2, 0, 2700 * oneSecond}}};
        const auto times = timeOnPitch(CountedMatch(match));
        QCOMPARE(times.at({Team::Home, "6"}).duration(), 3300 * oneSecond);
        QCOMPARE(times.at({Team::Home, "14"}).duration(), 2100 * oneSecond);
        QCOMPARE(times.at({Team::Home, "4"}).duration(), 5400 * oneSecond);
    }
};

RONDO_TEST(FiguresTest)
#include "figures_test.moc"
