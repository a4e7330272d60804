#include "analysis/xg/match_xg.h"
#include "analysis/xg/shot_totals.h"
#include "analysis/xg/xg_explanation.h"
#include "io/project/project_file.h"
#include "library/season/shot_collection.h"
#include "library/sets/shown_shots.h"
#include "tests/core/analysis/xg/made_up_shots.h"

using namespace rondo;
using namespace rondo::test;

namespace {

constexpr Point goalMiddle = ShotSituation::goal;

/// The keeper first, then defenders.
ShotSituation randomSituation(Random& random) {
    ShotSituation situation{.place = goalMiddle - Point{random.uniform(5, 30), random.uniform(-18, 18)},
                            .bodyPart = std::array{"left foot", "right foot", "head"}[random.index(3)]};
    situation.players.push_back({goalMiddle - Point{random.uniform(0, 2), random.uniform(-1.5, 1.5)}, false, true});
    for (std::size_t left = 1 + random.index(6); left > 0; --left)
        situation.players.push_back({goalMiddle - Point{random.uniform(2, 25), random.uniform(-12, 12)}});
    return situation;
}

void forRandomSituations(const std::function<bool(ShotSituation, const XgModel&)>& holds) {
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        Random random(seed);
        QVERIFY2(holds(randomSituation(random), *XgModel::load()), qPrintable(QString("seed %1").arg(seed)));
    }
}

/// On a short pitch, away 9 shoots at the left goal past a defender and the keeper, with a referee beside them.
Match trackedShot() {
    PeriodTracks tracks{.times = {0, 40'000}};
    const auto stand = [](Track& track, Point place) {
        track.set(0, place);
        track.set(1, place);
    };
    stand(tracks.ball, {-38, 4});
    for (const auto& [key, place] : std::map<PlayerKey, Point>{{{Team::Away, "9"}, {-37.5, 4}},
                                                               {{Team::Home, "1"}, {-49, 1}},
                                                               {{Team::Home, "4"}, {-42, 3}},
                                                               {{Team::None, "R"}, {-40, 3}}}) {
        tracks.players.emplace_back().key = key;
        stand(tracks.players.back(), place);
    }
    Match match;
    match.pitch = {100, 64};
    match.tracking = std::make_shared<Tracking>(Tracking{{tracks}});
    match.events = {{.at = {1, 0}, .type = EventType::Shot, .team = Team::Away, .player = "9"}};
    match.orderEvents();
    match.coverContent();
    return match;
}

} // namespace

class RatingTest : public QObject {
    Q_OBJECT
private slots:
    void measuresAWorkedExample() {
        using enum ShotFeature;
        const ShotRow row = measureShot(
            {.place = {41.5, 0}, .players = {{{51.5, 0}, false, true}, {{46.5, 1}}, {{41.5, 1}}, {{46.5, -1}, true}}});
        QCOMPARE(row[Distance], 11.0f);
        VERIFY_NEAR(row[Angle], 2 * std::atan(3.66 / 11), 1e-6);
        QCOMPARE(row[KeeperToGoal], 1.0f);
        QCOMPARE(row[OpponentsInTriangle], 2.0f);
        QCOMPARE(row[DefendersInTriangle], 1.0f);
        QCOMPARE(row[TeammatesInTriangle], 1.0f);
        QCOMPARE(row[OpponentsNear], 1.0f);
        VERIFY_NEAR(row[KeeperCover], std::atan(0.09) / std::atan(3.66 / 11), 1e-6);
        QVERIFY(std::isnan(row[FirstTime]));
    }

    void everyPlaceHasAValueAlsoOnTheGoalLine() {
        for (const Point place : {goalMiddle, {52.5, 3.66}, {52.5, 34}, {54, -1}, {-52.5, 0}}) {
            const double xg = XgModel::load()->predict({.place = place, .players = {{place, false, true}, {place}}});
            QVERIFY(xg > 0 && xg < 1);
        }
    }

    void aMirroredShotWithTheOtherFootIsTheSame() {
        forRandomSituations([](const ShotSituation& shot, const XgModel& model) {
            return std::abs(model.predict(shot) - model.predict(shot.mirrored())) < 1e-6;
        });
    }

    void nearerIsNeverWorseAloneOrFacingTheKeeper() {
        forRandomSituations([](ShotSituation shot, const XgModel& model) {
            shot.players.clear();
            if (shot.place.y > 0)
                shot.players = {{goalMiddle - Point{0.9, 0}, false, true}};
            const double before = model.predict(shot);
            shot.place = goalMiddle + (shot.place - goalMiddle) * 0.9;
            return model.predict(shot) >= before;
        });
    }

    void oneDefenderFewerIsNeverWorse() {
        forRandomSituations([](ShotSituation shot, const XgModel& model) {
            const double before = model.predict(shot);
            shot.players.pop_back();
            return model.predict(shot) >= before - 1e-6;
        });
    }

    void playersOutOfACamerasViewChangeNothing() {
        forRandomSituations([](ShotSituation shot, const XgModel& model) {
            const double before = model.predict(shot);
            shot.players.push_back({goalMiddle + (shot.place - goalMiddle) * 2.6});
            return model.predict(shot) == before;
        });
    }

    void nothingKnownOnlyAfterTheStrikeCounts() {
        const QJsonObject afterwards{
            {"end_location", QJsonArray{120, 37, 2}}, {"deflected", true}, {"statsbomb_xg", 0.9}};
        const QJsonObject penalty{{"type", named("Penalty")}};
        const QString path =
            writeJson(scratchPath("events.json"),
                      {statsBombShot("North", 1, "Saved"),
                       statsBombShot("North", 2, "Goal", afterwards, {{"duration", 0.3}, {"out", true}}),
                       statsBombShot("North", 3, "Saved", overlaid(penalty, {{"one_on_one", true}})),
                       statsBombShot("North", 4, "Goal", overlaid(penalty, {{"freeze_frame", QJsonValue()}}))});
        const std::vector<Shot> shots = ratedShots(CountedMatch(readMatch({path})), *XgModel::load()).shots;
        VERIFY_NEAR(shots[0].xg, shots[1].xg, 1e-6);
        QCOMPARE(shots[2].xg, shots[3].xg);
        VERIFY_NEAR(shots[2].xg, 0.75, 0.04);
    }

    void aShotOnTrackingTakesItsPlayersFromTheTracks() {
        const MatchShots match = ratedShots(CountedMatch(trackedShot()), *XgModel::load());
        const ShotSituation expected{.place = {40.5, -4}, .players = {{{51.5, -1}, false, true}, {{44.5, -3}}}};
        QCOMPARE(match.shots.at(0).situation, expected);
        QCOMPARE(match.shots[0].xg, XgModel::load()->predict(expected));
    }

    void aClickedShotTakesItsBodyPartFromALabel() {
        Match match = trackedShot();
        match.tracking.reset();
        match.events[0].place = {-40, 0};
        const double plain = ratedShots(CountedMatch(match), *XgModel::load()).shots.at(0).xg;
        match.events[0].labels = {{"How", "Header"}};
        QVERIFY(ratedShots(CountedMatch(match), *XgModel::load()).shots.at(0).xg < 0.8 * plain);
    }

    void theReasonsAddUpToTheValue() {
        Random random(3);
        const XgExplanation explanation = explainShot(*XgModel::load(), randomSituation(random));
        QCOMPARE(explanation.reasons.front().before, explanation.typical);
        VERIFY_NEAR(explanation.reasons.back().after, explanation.xg, 1e-4);
    }

    void resultChancesAreExact() {
        const auto shotOf = [](Team team, double xg) { return Shot{{.team = team}, {}, xg}; };
        const ResultChances chances =
            resultChances({.shots = {shotOf(Team::Home, 0.5), shotOf(Team::Home, 0.5), shotOf(Team::Away, 0.2)}})
                .value();
        QCOMPARE(chances.homeWin, 0.25 + 0.5 * 0.8);
        QCOMPARE(chances.draw, 0.25 * 0.8 + 0.5 * 0.2);
        QCOMPARE(chances.awayWin, 0.25 * 0.2);
        QVERIFY(!resultChances({.shots = {shotOf(Team::Home, 0.5)}}));
        QVERIFY(!resultChances(
            {.shots = {shotOf(Team::Home, 0.5), shotOf(Team::Away, 0.1), shotOf(Team::Away, unknownValue)}}));
    }

    void totalsAndFiltersFollowATeamToTheOtherSide() {
        const QString folder = scratchPath("legs");
        writeJson(folder + "/1.json", {statsBombShot("North", 1, "Goal"), statsBombShot("South", 2, "Saved")});
        writeJson(folder + "/2.json", {statsBombShot("South", 3, "Saved"), statsBombShot("North", 4, "Goal"),
                                       statsBombShot("North", 5, "Post")});
        std::vector<MatchShots> matches = readShots({folder}).matches;
        for (MatchShots& match : matches)
            rateShots(match, *XgModel::load());
        const ShooterKeys byName{
            [&](std::size_t match, Team team) { return matches[match].match.teamName(team); },
            [&](std::size_t match, const PlayerKey& player) { return matches[match].match.findPlayer(player)->name; }};
        const ShotTotals north = totalsByTeam(matches, byName).at(0);
        QCOMPARE(north.team, "North");
        QCOMPARE(north.goals, 2);
        VERIFY_NEAR(north.xg.value(), 1.5 * north.xgAgainst.value(), 1e-5);
        QCOMPARE(totalsByPlayer(matches, byName).size(), 2U);
        const MatchShots ofNorth = filteredShots(matches[1], {.team = Team::Away});
        QCOMPARE(ofNorth.shots.size(), 2U);
        QVERIFY(!resultChances(ofNorth));
        const std::vector<ShotTotals> teams = totalsByTeam({&ofNorth, 1}, byName);
        QCOMPARE(teams.size(), 1U);
        QCOMPARE(teams[0].xgAgainst.value(), matches[1].shots[0].xg);
    }

    void theLibrarysShotsNeedNoTracks() {
        const QString path = scratchPath("match.rondo");
        writeProject(path, trackedShot());
        for (int reading = 0; reading < 2; ++reading) {
            QCOMPARE(seasonShots({{{"Match", {path}}}}).matches.at(0).shots.at(0).situation,
                     shotsOf(CountedMatch(trackedShot())).shots.at(0).situation);
        }
    }
};

RONDO_TEST(RatingTest)
#include "rating_test.moc"
