#include "analysis/xg/match_xg.h"
#include "analysis/xg/xg_training.h"
#include "io/read/statsbomb/statsbomb_files.h"
#include "library/season/shot_collection.h"
#include "tests/core/analysis/xg/made_up_shots.h"

using namespace rondo;
using namespace rondo::test;

namespace {

Match matchOf(const QJsonArray& events) {
    return readMatch({writeJson(scratchPath("events.json"), events)});
}

QString gapNotes(const MatchShots& shots) {
    RatingGaps gaps;
    gaps.add(shots, *XgModel::load());
    return gaps.notes().join('\n');
}

CountedPtr countedOf(const QJsonArray& events) {
    return countMatch(matchOf(events));
}

} // namespace

class StatsBombTest : public QObject {
    Q_OBJECT
private slots:
    void markingsLandOnThoseOfAnyPitch() {
        for (const Pitch& pitch : {Pitch(), Pitch{100, 64}}) {
            const auto gap = [&](double x, double y, Point fromGoal) {
                return distance(statsbomb::toMetres(x, y, pitch), pitch.goal(1) + fromGoal);
            };
            VERIFY_NEAR(gap(120, 36, {0, Pitch::goalWidth / 2}), 0, 0.001);
            VERIFY_NEAR(gap(108, 40, {-Pitch::penaltySpotDistance, 0}), 0, 0.05);
            VERIFY_NEAR(gap(102, 62, {-Pitch::penaltyAreaDepth, -Pitch::penaltyAreaWidth / 2}), 0, 0.05);
            VERIFY_NEAR(gap(0, 0, {-pitch.length, pitch.width / 2}), 0, 0.001);
        }
    }

    void bothTeamsShootAtTheSameGoalInEitherHalf() {
        const QJsonObject place{{"location", QJsonArray{105, 30}}};
        const MatchShots match = shotsOf(
            *countedOf({statsBombShot("North", 1, "Saved", {}, place), statsBombShot("South", 2, "Post", {}, place),
                        statsBombShot("North", 3, "Blocked", {}, overlaid(place, {{"period", 2}}))}));
        QCOMPARE(match.shots.size(), 3U);
        for (const Shot& shot : match.shots) {
            VERIFY_NEAR(distance(shot.situation.place, {52.5 - 15 * 0.915, 9.15}), 0, 0.001);
            VERIFY_NEAR(distance(shot.situation.keeper()->place, ShotSituation::goal), 0.915, 0.001);
        }
        QCOMPARE(match.shots[1].event.outcome, Outcome::OffTarget);
        QVERIFY(match.shots[0].event.place.x * match.shots[1].event.place.x < 0);
    }

    void aGoalIsTimedAtItsStrike() {
        const Match match = matchOf({statsBombShot("North", 61.5, "Goal", {}, {{"duration", 0.8}})});
        QCOMPARE(match.events.front().at, Moment({1, fromSeconds(61.5)}));
        QCOMPARE(match.events.front().endTime, std::optional(fromSeconds(62.3)));
    }

    void withoutATimestampTheMinuteCountsFromKickOff() {
        const QJsonObject clock{{"timestamp", QJsonValue()}, {"period", 2}, {"minute", 47}, {"second", 5}};
        QCOMPARE(matchOf({statsBombShot("North", 0, "Saved", {}, clock)}).events.front().at,
                 Moment({2, 125 * oneSecond}));
    }

    void anOwnGoalScoresOnceAndIsNoShot() {
        const MatchShots match = ratedShots(
            *countedOf({statsBombEvent("Own Goal Against", "North", 5), statsBombEvent("Own Goal For", "South", 5)}),
            *XgModel::load());
        QCOMPARE(match.score.goals, (std::array{0, 1}));
        QVERIFY(match.shots.empty());
        QCOMPARE(xgRace(match).steps[1].size(), 1U);
        QCOMPARE(xgRace(match).steps[1].front().total, 0.0);
    }

    void theShootOutIsApart() {
        const MatchShots match =
            shotsOf(*countedOf({statsBombShot("North", 1, "Goal"),
                                statsBombShot("South", 2, "Goal", {{"type", named("Penalty")}}, {{"period", 5}})}));
        QCOMPARE(match.score, Score({{1, 0}, {0, 1}}));
        QCOMPARE(match.shots.size(), 1U);
    }

    void theShootersOwnKeeperIsNotTheKeeper() {
        const QJsonArray frame{overlaid(opponentAt(115, 40, "Goalkeeper"), {{"teammate", true}}), opponentAt(112, 42)};
        const MatchShots match =
            ratedShots(*countedOf({statsBombShot("North", 1, "Saved", {{"freeze_frame", frame}})}), *XgModel::load());
        QVERIFY(std::isnan(measureShot(match.shots[0].situation)[ShotFeature::KeeperToGoal]));
        VERIFY_NEAR(match.shots[0].xg, 0.3, 0.2);
        VERIFY_CONTAINS(gapNotes(match), "without the goalkeeper");
    }

    void unknownWordsAreMissingAndReported() {
        const MatchShots match =
            ratedShots(*countedOf({statsBombShot("North", 1, "Vanished", {{"technique", named("Rabona")}}),
                                   statsBombShot("North", 2, "Goal", {{"technique", QJsonValue()}})}),
                       *XgModel::load());
        VERIFY_CONTAINS(match.match.warnings.at(0).text, "Vanished");
        VERIFY_CONTAINS(gapNotes(match), "rabona");
        QVERIFY(!isScorable(match.shots[0]));
        QCOMPARE(match.shots[0].xg, match.shots[1].xg);
    }

    void aShotWithNoPlaceHasNoXgRatherThanZero() {
        const MatchShots match = ratedShots(
            *countedOf({statsBombShot("North", 1, "Goal", {}, {{"location", QJsonArray{900, 40}}})}), *XgModel::load());
        QVERIFY(std::isnan(match.shots[0].xg));
        VERIFY_CONTAINS(gapNotes(match), "no place");
    }

    void lineUpsAndListsNameShirtsAndSides() {
        const QString folder = scratchPath("match");
        writeJson(folder + "/events/7.json", {statsBombShot("North", 1, "Goal"), statsBombShot("South", 2, "Saved")});
        const QJsonObject player{
            {"player_id", 101}, {"player_name", "Long Name"}, {"player_nickname", "Nick"}, {"jersey_number", 9}};
        writeJson(folder + "/lineups/7.json",
                  {QJsonObject{{"team_id", 1}, {"lineup", QJsonArray{player}}},
                   QJsonObject{{"team_id", 2}, {"lineup", QJsonArray{QJsonObject{{"player_id", 102}}}}}});
        writeJson(folder + "/matches/1/2.json", {QJsonObject{{"match_id", 7},
                                                             {"competition", QJsonObject{{"competition_name", "Cup"}}},
                                                             {"home_team", QJsonObject{{"home_team_name", "South"}}},
                                                             {"away_team", QJsonObject{{"away_team_name", "North"}}}}});
        for (const MatchShots& match :
             {shotsOf(CountedMatch(readMatch({folder}))), readShots({folder}).matches.at(0)}) {
            QCOMPARE(match.match.competition, "Cup");
            QCOMPARE(match.match.teamName(Team::Home), "South");
            QCOMPARE(match.score.goals, (std::array{0, 1}));
            QCOMPARE(match.match.playerName(match.shots[0].event.playerKey()), "9 Nick");
            VERIFY_CONTAINS(match.match.credits.join(' '), "StatsBomb");
        }
    }

    void aSeasonIsFilteredByCompetitionAndGender() {
        const QString season = writeShotSeason(scratchPath("season"), 5);
        QCOMPARE(readShots({season}).shotCount(), 200U);
        QCOMPARE(readShots({season}, {{"cup"}}).matches.size(), 2U);
        QCOMPARE(readShots({season}, {{}, "male"}).matches.size(), 3U);
        VERIFY_CONTAINS(errorOf([&] { readShots({season}, {{"Shield"}}); }), "League, Cup");
        VERIFY_CONTAINS(errorOf([&] { readShots({season + "/events"}, {{}, "male"}); }), "match lists");
    }

    void brokenFilesAreNamedAndTheRestGoOn() {
        const QString season = writeShotSeason(scratchPath("season"), 3);
        writeFile(season + "/events/2.json", readFile(season + "/events/2.json", 1 << 20).left(5000));
        writeFile(season + "/events/8.json.gz", QByteArray("\x1f\x8b no archive"));
        writeJson(season + "/events/9.json", {statsBombShot("North", 1, "Goal", {}, {{"period", 77}})});
        QFile::copy(season + "/events/1.json", season + "/events/11.json");
        const ShotCollection collection = readShots({season});
        QCOMPARE(collection.matches.size(), 2U);
        QCOMPARE(collection.failures.size(), 3);
        for (const char* name : {"2.json", "8.json.gz", "9.json: event 1"})
            VERIFY_CONTAINS(collection.failures.join('\n'), name);
        VERIFY_CONTAINS(collection.notes.join('\n'), "twice");
    }

    void anArchiveThatIsCutOffGivesItsWholeMatches() {
        const QString season = writeShotSeason(scratchPath("season"), 4);
        const QString archive = scratchPath("season.tar");
        QCOMPARE(runProgram("tar", {"-cf", archive, "-C", season, "events"}).exitCode, 0);
        QCOMPARE(readShots({archive}).matches.size(), 4U);
        QFile::resize(archive, QFileInfo(archive).size() * 6 / 10);
        const ShotCollection collection = readShots({archive});
        QCOMPARE(collection.matches.size(), 2U);
        VERIFY_CONTAINS(collection.failures.join('\n'), "season.tar");
    }

    void theFinalOf2005() {
        REQUIRE_SHARED_DATA();
        const Match match = readMatch({sharedPath("data/statsbomb/final-2005")});
        const MatchShots shots = ratedShots(CountedMatch(match), *XgModel::load());
        QCOMPARE(match.teamName(Team::Away), "Liverpool");
        QCOMPARE(shots.score, Score({{3, 3}, {2, 3}}));
        VERIFY_NEAR(*shots.providerTotal(Team::Home), 3.11, 0.005);
        VERIFY_NEAR(*shots.providerTotal(Team::Away), 1.82, 0.005);
        VERIFY_NEAR(shots.total(Team::Home), 3.11, 0.6);
        VERIFY_NEAR(shots.total(Team::Away), 1.82, 0.4);
        QVERIFY(std::ranges::count(match.events, EventType::Pass, &Event::type) > 1000);
        QVERIFY(match.warnings.empty());
    }
};

RONDO_TEST(StatsBombTest)
#include "statsbomb_test.moc"
