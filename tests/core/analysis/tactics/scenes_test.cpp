#include "match/counter_mark.h"
#include "tests/core/analysis/tactics/scripted_play.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;
using enum EventType;

class ScenesTest : public QObject {
    Q_OBJECT

    /// Away loses the ball at 2 s, 30 m from Home's goal, and Home shoots at 10 s.
    static ScriptedPlay breakaway() {
        ScriptedPlay play;
        play.run(home(10), 4, 9, {38, 6});
        play.pass(0, away(7), away(10), 1);
        play.add(1, Pass, away(10));
        play.add(2, Recovery, home(3));
        play.pass(3, home(3), home(7), 4);
        play.pass(7, home(7), home(10), 9);
        play.add(10, Shot, home(10)).outcome = Outcome::OffTarget;
        play.add(11, Out, {});
        return play;
    }

    /// Home 10 heads the corner at the near post, and Home 11 scores from the clearance.
    static ScriptedPlay corner() {
        ScriptedPlay play;
        play.stand(home(6), {52, 34});
        play.stand(home(10), {47, 5});
        play.stand(home(11), {38, -4});
        play.stand(away(3), {48, 1});
        play.pass(1, home(6), home(10), 2.5, SetPiece::Corner);
        play.add(2.5, Pass, home(10));
        play.add(3, Clearance, away(3));
        play.add(5, Recovery, home(11));
        play.add(12, Shot, home(11)).outcome = Outcome::Goal;
        return play;
    }

private slots:
    void theBallsThirdNamesThePhase() {
        ScriptedPlay play;
        play.stand(home(10), {25, 0});
        play.pass(1, home(1), home(3), 2, SetPiece::GoalKick);
        play.pass(6, home(3), home(7), 7);
        play.pass(12, home(7), home(10), 14.5);
        play.add(20, Foul, away(3));
        for (const bool withTracking : {true, false}) {
            const CountedPtr match = play.measure(22, withTracking);
            QCOMPARE(told(match, Phase::BuildUp), QStringList{"home at 1"});
            QCOMPARE(told(match, Phase::Progression), QStringList{"home at 7"});
            QCOMPARE(told(match, Phase::FinalThird), QStringList{"home at 14: Led to no shot"});
            QCOMPARE(told(match, MomentKind::FinalThirdEntry), QStringList{"home 7 at 12: By a pass, In the centre"});
            const EventList passes = Filter{.types = {Pass}, .phases = {Phase::Progression}}.apply(*match);
            QCOMPARE(passes.size(), 1U);
            QCOMPARE(passes[0]->player, "7");
            QCOMPARE(std::isnan(figureOf(match, Team::Away, "phase_mid_block")), !withTracking);
        }
    }

    void theDefendersHeightNamesTheirPhase_data() {
        QTest::addColumn<double>("shift");
        QTest::addColumn<bool>("presses");
        QTest::addColumn<int>("phase");
        QTest::newRow("deep") << 5.0 << false << int(Phase::LowBlock);
        QTest::newRow("middle") << -12.0 << false << int(Phase::MidBlock);
        QTest::newRow("high") << -32.0 << true << int(Phase::HighPress);
        QTest::newRow("high and idle") << -36.0 << false << int(Phase::None);
    }

    void theDefendersHeightNamesTheirPhase() {
        QFETCH(double, shift);
        QFETCH(bool, presses);
        QFETCH(int, phase);
        ScriptedPlay play;
        play.shift(Team::Away, shift);
        play.stand(away(10), {3 + shift, 14});
        if (presses)
            play.run(away(10), 2, 4, {-30, 8});
        play.pass(1, home(1), home(3), 2, SetPiece::GoalKick);
        play.add(8, Foul, away(10));
        const CountedPtr match = play.measure(10);
        QCOMPARE(int(match->measured->phases.back().withoutBall), phase);
        QCOMPARE(match->measured->phases.back().span.begin, oneSecond);
    }

    void aQuickBreakIsACounterAttack() {
        for (const bool withTracking : {true, false}) {
            const CountedPtr match = breakaway().measure(12, withTracking);
            QCOMPARE(told(match, Phase::CounterAttack), QStringList{"home at 2: Led to a shot"});
            const Filter withShot{.codes = {codeOf(Phase::CounterAttack)}, .moveEnds = {MoveEnd::Shot}};
            QCOMPARE(withShot.apply(*match).size(), 1U);
            QCOMPARE(figureOf(match, Team::Home, "counter_attacks_with_shot"), 1);
        }
    }

    void aProvidersWordDecidesWhatIsACounterAttack() {
        Match match = breakaway().match(12, false);
        Event& shot = *std::ranges::find(match.events, Shot, &Event::type);
        shot.shot = ShotDetails{.playPattern = "Regular Play"};
        QCOMPARE(told(measured(countMatch(match)), Phase::CounterAttack), QStringList());

        shot.shot.reset();
        for (Event& event : match.events) {
            event.source = Source::Provider;
            if (event.type == Pass && event.playerKey() == away(7))
                event.labels = {counterLabel()};
        }
        QCOMPARE(told(measured(countMatch(match)), Phase::CounterAttack), QStringList{"away at 0: Led to no shot"});
    }

    void huntingTheLostBallIsACounterPress() {
        ScriptedPlay play;
        play.stand(home(7), {9, 7});
        play.run(home(7), 2, 4, {15, 7});
        play.run(home(10), 1, 4, {13, 5});
        play.pass(0, home(8), home(10), 0.8);
        play.add(1, Pass, home(10));
        play.add(2, Recovery, away(7));
        play.add(4.5, Recovery, home(7));
        play.pass(6, home(7), home(8), 7);
        play.add(8, Foul, away(10));
        const CountedPtr match = play.measure(10);
        QCOMPARE(told(match, Phase::CounterPress), QStringList{"home at 2"});
        QCOMPARE(told(match, MomentKind::WinningBack), QStringList{"home 7 at 2: Middle third, Within 5 s"});
        QCOMPARE(told(match, MomentKind::ForcedTurnover), QStringList{"home 7 at 4: Middle third"});
        QCOMPARE(figureOf(match, Team::Home, "time_to_win_back"), 2.5);
        QCOMPARE(figureOf(match, Team::Home, "regains_within_5s"), 1);
        // Away's two passes before the scene, and Home's one tackle.
        QCOMPARE(figureOf(match, Team::Home, "ppda"), 2);
    }

    void aBallThatNobodyKeepsIsInContest() {
        ScriptedPlay play;
        play.pass(0, home(3), home(7), 1);
        play.add(2, Pass, home(7));
        play.add(3, Recovery, away(7));
        play.add(3, Pass, away(7));
        play.add(9, Recovery, home(8));
        play.pass(10, home(8), home(9), 11);
        play.add(12, Foul, away(9));
        const CountedPtr match = play.measure(13);
        QCOMPARE(told(match, Phase::Contest), QStringList{"at 3"});
        // 12 s of the scene, and 5 s before it.
        VERIFY_NEAR(figureOf(match, Team::Away, "time_in_contest"), 6.0 / 17, 0.001);
        VERIFY_NEAR(figureOf(match, Team::Home, "time_in_control"), 8.5 / 17, 0.001);
    }

    void pressureIsByTimeAndNotByDistance() {
        ScriptedPlay play;
        play.stand(away(10), {-11, 7}); // 4 m off, and standing
        play.stand(away(11), {-15, -9});
        play.run(away(11), 2, 4, {-15, 3}); // stops 4 m off, from full speed
        play.pass(0, home(3), home(7), 1);
        play.pass(5, home(7), home(3), 6);
        QCOMPARE(told(play.measure(7), MomentKind::Pressure), QStringList{"away 11 at 4: Middle third"});
    }

    void linesAreBrokenThroughRoundAndOver() {
        ScriptedPlay play;
        play.stand(home(10), {22, 0});
        play.stand(home(6), {10, 28});
        play.stand(home(11), {36, -10});
        play.pass(1, home(7), home(8), 2);
        play.stand(home(8), {-4, 0});
        play.pass(3, home(8), home(10), 4.5);
        play.pass(6, home(10), home(7), 8);
        play.pass(9, home(7), home(6), 11);
        play.run(home(6), 11, 14, {24, 28});
        play.pass(14, home(6), home(8), 16);
        play.pass(17, home(8), home(11), 19.5);
        const CountedPtr match = play.measure(21);
        QCOMPARE(told(match, MomentKind::LineBreak),
                 (QStringList{"home 8 at 3: By a pass, Through the forwards, Through midfield",
                              "home 7 at 9: By a pass, Round the forwards", "home 6 at 11: By a carry, Round midfield",
                              "home 8 at 17: By a pass, Over the forwards, Over midfield, Over the defence"}));
        QCOMPARE(told(match, MomentKind::ReceptionBetween), QStringList{"home 10 at 5"});
        QCOMPARE(told(match, MomentKind::ReceptionBehind), QStringList{"home 11 at 20"});
        QCOMPARE(figureOf(match, Team::Home, "line_breaks_midfield"), 3);
        const MatchFacts facts(match);
        const Filter all;
        QCOMPARE(EventsBehind(facts, all, Team::Home, home(8))(figureWithKey("line_breaks")).size(), 2U);
    }

    void runsSayWhetherTheBallCame() {
        ScriptedPlay play;
        play.stand(home(6), {10, 22});
        play.stand(home(2), {0, 28});
        play.stand(home(10), {26, 12});
        play.stand(home(11), {24, -2});
        play.pass(0, home(7), home(6), 1.5);
        play.run(home(2), 2, 5, {20, 28});
        play.run(home(10), 6, 8, {18, 17});
        play.run(home(11), 9, 11.5, {40, 0});
        play.pass(9.5, home(6), home(11), 11.5);
        const CountedPtr match = play.measure(13);
        QCOMPARE(told(match, MomentKind::Overlap), QStringList{"home 2 at 2: No pass came"});
        QCOMPARE(told(match, MomentKind::RunToComeShort), QStringList{"home 10 at 6: No pass came"});
        QCOMPARE(told(match, MomentKind::RunInBehind), QStringList{"home 11 at 9: The ball came"});
        VERIFY_NEAR(figureOf(match, Team::Home, "runs_found"), 1.0 / 3, 1e-9);
    }

    void aCornerIsFollowedToItsGoal() {
        for (const bool withTracking : {true, false}) {
            const CountedPtr match = corner().measure(14, withTracking);
            QCOMPARE(told(match, MomentKind::Corner),
                     QStringList{"home 6 at 1: On the left, Near post, First contact won, Led to a goal"});
            QCOMPARE(told(match, Phase::SetPlay), QStringList{"home at 1: Led to a goal"});
            const Event& moment = *momentsOf(*match, MomentKind::Corner).front();
            const SetPieceFacts& facts = *tacticsOf(*match).setPieceOf(moment);
            QCOMPARE(facts.firstContact, home(10));
            QCOMPARE(facts.attackersInBox, withTracking ? std::optional(2) : std::nullopt);
            QCOMPARE(facts.defendersInBox, withTracking ? std::optional(1) : std::nullopt);
            QCOMPARE(figureOf(match, Team::Home, "set_piece_goals"), 1);
            const Event& kick = *Filter{.setPieces = {SetPiece::Corner}, .restartItself = true}.apply(*match).front();
            for (const Event* event : {&kick, &moment})
                QCOMPARE(match->codes.clipOf(*event).end, 15 * oneSecond);
        }
    }

    void aWideFreeKickThatIsCleared() {
        ScriptedPlay play;
        play.stand(home(9), {30, -28});
        play.stand(away(3), {45, 6});
        play.add(1, Pass, home(9), SetPiece::FreeKick);
        play.add(2.5, Clearance, away(3));
        play.add(4, Out, {});
        QCOMPARE(told(play.measure(6), MomentKind::WideFreeKick),
                 QStringList{"home 9 at 1: On the right, Far post, First contact lost, Led to no shot"});
    }

    void shapeIsMeasuredByPhase() {
        ScriptedPlay play;
        for (int number = 2; number <= 5; ++number)
            play.run(away(number), 5.2, 5.8, {34, 27.0 - 7 * number});
        play.pass(0, home(1), home(3), 1, SetPiece::GoalKick);
        play.pass(5, home(3), home(7), 6);
        play.add(12, Foul, away(7));
        const CountedPtr match = play.measure(12);
        const Filter buildUp{.phases = {Phase::BuildUp}};
        for (const auto& [key, metres] : {std::pair{"line_height", 22.5},
                                          {"team_length", 27},
                                          {"team_width", 40},
                                          {"defence_gap", 15},
                                          {"attack_gap", 12}})
            QCOMPARE(figureOf(match, Team::Away, key + std::string("_without_ball"), buildUp), metres);
        QCOMPARE(figureOf(match, Team::Away, "defence_gap_without_ball", {.phases = {Phase::Progression}}), 19);
    }

    void shapeLeavesOutTheWaitForAFreeKick() {
        const auto lineHeight = [](SetPiece afterFoul) {
            ScriptedPlay play;
            play.pass(0, home(1), home(3), 1);
            play.add(5, Foul, away(7));
            for (int number = 2; number <= 5; ++number)
                play.run(away(number), 5.2, 5.8, {34, 27.0 - 7 * number});
            play.pass(59.5, home(3), home(7), 59.8, afterFoul);
            return figureOf(play.measure(59.9), Team::Away, "line_height");
        };
        QCOMPARE(lineHeight(SetPiece::FreeKick), 22.5);
        QVERIFY(lineHeight(SetPiece::None) < 20); // an advantage was played
    }

    void wingersWhoSwapKeepTheirFormation() {
        ScriptedPlay play;
        for (double time = 0; time < 600; time += 4) {
            const bool isEven = int(time) % 8 == 0;
            play.pass(time, home(isEven ? 3 : 4), home(isEven ? 4 : 3), time + 1);
            if (int(time) % 40 == 0 && time < 300) {
                play.run(home(6), time, time + 1, {-15, int(time) % 80 == 0 ? -20.0 : 20.0});
                play.run(home(9), time, time + 1, {-15, int(time) % 80 == 0 ? 20.0 : -20.0});
            }
        }
        // From 330 s, three at the back with wing-backs, three in the middle and two up front.
        for (const auto& [number, place] : {std::pair{2, Point{-17, 25}},
                                            {3, {-30, 13}},
                                            {4, {-31, 0}},
                                            {5, {-30, -13}},
                                            {6, {-15, 9}},
                                            {7, {-21, 0}},
                                            {8, {-15, -9}},
                                            {9, {-17, -25}}})
            play.run(home(number), 330, 331, place);
        for (double time = -22; time < -10; ++time) // Away must be seen on the ball too
            play.add(time, Pass, away(3), SetPiece::FreeKick);
        const CountedPtr match = play.measure(600);
        QCOMPARE(told(match, MomentKind::FormationChange), QStringList{"home at 332: 3-5-2, With the ball"});
        const Formation& first = *tacticsOf(*match).mainFormation(Team::Home, true);
        QCOMPARE(first.name, "4-4-2");
        QCOMPARE(first.places[4].role, "LM");
        VERIFY_NEAR(first.places[4].place.y, 20, 0.1);
        QCOMPARE((std::set{first.places[4].player, first.places[7].player}), (std::set{home(6), home(9)}));
        QCOMPARE(first.places[0].player, home(2));
        QCOMPARE(first.places[0].share, 1);
        QCOMPARE(tacticsOf(*match).mainFormation(Team::Away, false)->name, "4-4-2");
    }

    void loadFollowsTheClubsBands() {
        ScriptedPlay play;
        play.pass(0, home(3), home(4), 1);
        play.run(home(6), 2, 12, {45, 20}); // 21.6 km/h
        play.pass(14, home(4), home(3), 15);
        const auto figure = [&](const char* key) { return figureOf(play.measure(40), Team::Home, key); };
        VERIFY_NEAR(figure("distance_band_4"), 56, 3);
        VERIFY_NEAR(figure("distance_with_ball"), 0.06, 0.001);
        QCOMPARE(figure("distance_without_ball"), 0);
        VERIFY_NEAR(figure("hardest_1_minute"), 60, 1);
        QVERIFY(std::isnan(figure("hardest_3_minutes")));
        const CountedPtr usual = play.measure(40);
        QCOMPARE(told(usual, MomentKind::HighSpeedRun), QStringList{"home 6 at 2: With the ball"});
        QCOMPARE(told(usual, MomentKind::Acceleration), QStringList{"home 6 at 0"});
        QCOMPARE(told(usual, MomentKind::Deceleration), QStringList{"home 6 at 10"});
        QCOMPARE(told(usual, MomentKind::Sprint), QStringList());

        SpeedBands::use(SpeedBands::fromText("6, 12, 16, 20"));
        const CountedPtr own = measured(usual);
        SpeedBands::use({});
        QCOMPARE(told(own, MomentKind::Sprint), QStringList{"home 6 at 2: With the ball"});
        for (const char* text :
             {"", "7,14,20", "7,14,20,25,30", "7,20,14,25", "0,14,20,25", "7,nan,20,25", "7,14,20,x"})
            VERIFY_CONTAINS(errorOf([&] { SpeedBands::fromText(text); }), "four rising speeds");
    }

    void aFewTagsGiveNoPhases() {
        Match match = corner().match(14, false);
        match.periods[0].span.end = 2700 * oneSecond;
        const CountedPtr counted = measured(countMatch(match));
        QVERIFY(counted->measured->phases.empty());
        for (const char* key : {"counter_attacks", "time_in_contest", "final_third_entries", "ppda", "pressures"})
            QVERIFY2(std::isnan(figureOf(counted, Team::Home, key)), key);
        QCOMPARE(figureOf(counted, Team::Home, "set_piece_goals"), 1);
    }
};

RONDO_TEST(ScenesTest)
#include "scenes_test.moc"
