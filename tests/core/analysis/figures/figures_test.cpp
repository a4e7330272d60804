#include "analysis/figures/heat_map.h"
#include "analysis/figures/match_figures.h"
#include "analysis/figures/time_on_pitch.h"
#include "analysis/measure.h"
#include "small_match.h"
#include "tests/support/test.h"

using namespace rondo;

class FiguresTest : public QObject {
    Q_OBJECT

    const MatchFacts facts_{countMatch(test::smallMatch()), {{5, 0.3}}};

private slots:
    void teamFiguresMatchACountByHand() {
        const MatchFigures figures(facts_);
        const Tally& home = figures.of(Team::Home);
        QCOMPARE(home.value(Figure::Goals), 2);
        QCOMPARE(home.value(Figure::Xg), 0.3);
        QCOMPARE(home.value(Figure::Passes), 3);
        QCOMPARE(home.text(figureWithKey("pass_accuracy")), "67%");
        QCOMPARE(home.value(Figure::Progressive), 1);
        QCOMPARE(home.value(figureWithKey("passes_into_box")), 1);
        QCOMPARE(home.value(Figure::HighRecoveries), 1);
        QCOMPARE(figures.of(Team::Away).value(Figure::HighRecoveries), 0);
        QCOMPARE(home.value(Figure::Possession), 10.0 / 17);
        QCOMPARE(figures.players.at({Team::Home, "6"}).value(Figure::XgAssisted), 0.3);
        QCOMPARE(figures.forTeams({figureWithKey("fouls"), Figure::Shots, figureWithKey("distance")}),
                 std::vector{Figure::Shots});
    }

    void figuresFollowTheFilter() {
        const MatchFigures figures(facts_, {.players = {{Team::Home, "6"}}});
        QCOMPARE(figures.players.size(), 1U);
        QVERIFY(figures.forTeams({Figure::Possession}).empty());
        QCOMPARE(figures.of(Team::Home).value(figureWithKey("pass_accuracy")), 0.5);
        QCOMPARE(MatchFigures(facts_, {.team = Team::Home}).of(Team::Home).value(Figure::Possession), 10.0 / 17);
    }

    void aFigureLeadsToTheEventsBehindIt() {
        const Filter everything;
        const auto event = [&](EventId id) { return facts_.match().findEvent(id); };
        const EventsBehind home(facts_, everything, Team::Home);
        QCOMPARE(home(Figure::Goals), (EventList{event(5), event(10)}));
        QCOMPARE(home(figureWithKey("assists")), EventList{event(3)});
        const EventsBehind six(facts_, everything, Team::Home, PlayerKey{Team::Home, "6"});
        QCOMPARE(six(figureWithKey("pass_accuracy")), (EventList{event(3), event(8)}));
    }

    void everyRowIsWhole() {
        std::set<std::string_view> keys;
        for (const Figure figure : allFigures()) {
            QVERIFY2(keys.insert(figure->key).second, figure->key);
            QVERIFY2(!figure.title().isEmpty() && !figure.heading().isEmpty() && figure.definition().endsWith('.'),
                     figure->key);
            QCOMPARE(Tally().text(figure), "–");
        }
    }

    void whatTheDataCannotGiveIsUnknownAndATrueZeroIsZero() {
        const MatchFigures figures(facts_);
        const Tally& away = figures.of(Team::Away);
        for (const char* key :
             {"passes_under_pressure", "fouls", "cards", "crosses", "sprints", "line_height_with_ball"})
            QCOMPARE(away.text(figureWithKey(key)), "–");
        for (const char* key : {"goals", "shots", "corners", "assists", "wins", "points"})
            QCOMPARE(away.text(figureWithKey(key)), "0");
        Tally season = away;
        season.add(away);
        QCOMPARE(season.text(figureWithKey("passes_under_pressure")), "–");
        QCOMPARE(season.text(figureWithKey("goals_against")), "4");

        const MatchFigures unrated{MatchFacts(facts_.snapshot())};
        QCOMPARE(unrated.of(Team::Home).text(Figure::Xg), "–");
        Tally mixed = unrated.of(Team::Home);
        mixed.add(figures.of(Team::Home));
        QCOMPARE(mixed.text(Figure::Xg), "0.30");
    }

    void aFilterForOneTeamKeepsWhatItConceded() {
        const MatchFigures figures(facts_, {.team = Team::Away});
        QCOMPARE(figures.of(Team::Away).value(figureWithKey("xg_against")), 0.3);
        QCOMPARE(figures.of(Team::Home).text(Figure::Shots), "–");
        QCOMPARE(MatchFigures(facts_, {.team = Team::Home}).of(Team::Home).value(Figure::Goals), 2);
    }

    void aFewLongTagsGiveNoPossession() {
        Match match;
        for (Micros tag = 0; tag < 37; ++tag)
            match.events.push_back({.at = {1, tag * 70 * oneSecond},
                                    .type = EventType::Pass,
                                    .team = tag % 7 == 0 ? Team::Away : Team::Home,
                                    .endTime = (tag * 70 + 20) * oneSecond});
        match.orderEvents();
        match.coverContent();
        QVERIFY(MatchFigures(MatchFacts(countMatch(match))).forTeams({Figure::Possession}).empty());
        match.events[1].type = EventType::Shot;
        QVERIFY(MatchFigures(MatchFacts(countMatch(match))).forTeams({Figure::KeyPasses}).empty());
    }

    void stoppagesAreLeftOutOfHeatAndShape() {
        // For 20 s the ball moves and Home stands from -20 to 7 m; then the ball is out and Home is 40 m further
        // on.
        PeriodTracks period{.rate = 1};
        period.players.resize(10);
        for (std::size_t second = 0; second <= 40; ++second) {
            period.times.push_back(Micros(second) * oneSecond);
            period.ball.set(second, {double(second), second < 20 ? 0.0 : 36.0});
            for (std::size_t player = 0; player < 10; ++player) {
                period.players[player].key = {Team::Home, QString::number(player + 2)};
                period.players[player].set(second,
                                           {(second < 20 ? -20 : 20) + 3.0 * double(player), 2.0 * double(player)});
            }
        }
        Match match = test::smallMatch();
        match.tracking = std::make_shared<Tracking>(Tracking{{period}});
        const HeatMap heat = positionHeat(match, Team::Home, {});
        QVERIFY(heat.at({-5, 10}) > 0.5);
        QCOMPARE(heat.at({35, 10}), 0);
        const Tally home = MatchFigures(MatchFacts(measured(countMatch(match)))).of(Team::Home);
        QCOMPARE(home.value(figureWithKey("line_height_with_ball")), 32.5);
        QCOMPARE(home.value(figureWithKey("team_length_with_ball")), 27);
        QCOMPARE(home.value(figureWithKey("team_width_with_ball")), 18);
        QCOMPARE(home.text(figureWithKey("team_width_without_ball")), "–");
    }

    void theShootOutCountsForNothing() {
        Match match = test::smallMatch();
        match.events.push_back({.id = 99,
                                .at = {shootOutPeriod, 0},
                                .type = EventType::Shot,
                                .team = Team::Away,
                                .outcome = Outcome::Goal});
        match.coverContent();
        QCOMPARE(MatchFigures(MatchFacts(countMatch(match))).of(Team::Away).value(Figure::Shots), 0);
    }

    void aFewLabelsGiveNoPossession() {
        Match match = test::smallMatch();
        match.periods[0].span.end = 2700 * oneSecond;
        QVERIFY(MatchFigures(MatchFacts(countMatch(match))).forTeams({Figure::Possession}).empty());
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
        QCOMPARE(MatchFigures(MatchFacts(countMatch(match))).of(Team::Away).value(Figure::Recoveries), 1);
    }

    void shotsOnTargetNeedTheOutcomes() {
        QCOMPARE(MatchFigures(facts_).of(Team::Home).value(figureWithKey("shots_on_target")), 1);
        Match match = test::smallMatch();
        match.findEvent(8)->type = EventType::Shot;
        match.findEvent(8)->outcome = Outcome::Unknown;
        QVERIFY(MatchFigures(MatchFacts(countMatch(match))).forTeams({figureWithKey("shots_on_target")}).empty());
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

        const auto add = [&](int seconds, const char* player, const char* code) {
            match.events.push_back({.at = {2, seconds * oneSecond},
                                    .team = Team::Home,
                                    .player = player,
                                    .source = Source::Provider,
                                    .code = code});
        };
        add(700, "4", "Player Off");
        add(760, "4", "Player On");
        add(2400, "14", "Player retired");
        match.periods[0].kickOff = 60 * oneSecond;
        const auto later = timeOnPitch(CountedMatch(match));
        QCOMPARE(later.at({Team::Home, "14"}).duration(), 1800 * oneSecond);
        QCOMPARE(later.at({Team::Home, "4"}).duration(), 5340 * oneSecond);
    }

    void aReboundEndsTheSameMoveAndHasNoKeyPass() {
        Match match = test::smallMatch();
        match.findEvent(5)->outcome = Outcome::Saved;
        match.events.push_back({.at = {1, 7 * oneSecond}, .type = EventType::Save, .team = Team::Away, .player = "1"});
        match.events.push_back({.at = {1, 8 * oneSecond}, .type = EventType::Shot, .team = Team::Home, .player = "9"});
        match.orderEvents();
        const MatchFacts facts(countMatch(match));
        const std::vector<ShotSequence> sequences = facts.sequencesWith(facts.events());
        QCOMPARE(sequences.size(), 2U);
        QCOMPARE(sequences[1].passCount(), 2);
        QCOMPARE(sequences[1].duration(), 8 * oneSecond);
        QVERIFY(eventsOf(sequences[1].events, Team::Away).empty());
        const Tally home = MatchFigures(facts).of(Team::Home);
        QCOMPARE(home.value(Figure::KeyPasses), 1);
        QCOMPARE(home.value(figureWithKey("assists")), 0);
    }

    void aTeamsMinutesCountFromTheKickOff() {
        Match match = test::smallMatch();
        match.periods = {{{1, -600 * oneSecond, 2700 * oneSecond}, true, 0}};
        std::ranges::find(match.roster, PlayerKey{Team::Home, "4"}, &Player::key)->starts = true;
        const MatchFacts facts(countMatch(match));
        const MatchFigures figures(facts);
        QCOMPARE(figures.players.at({Team::Home, "4"}).value(Figure::Minutes), 45);
        QCOMPARE(figures.of(Team::Home).value(Figure::Minutes), 45);
    }
};

RONDO_TEST(FiguresTest)
#include "figures_test.moc"
