#include "analysis/xg/match_xg.h"
#include "analysis/xg/xg_explanation.h"
#include "io/read/read_match.h"
#include "library/season/shot_collection.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

namespace {

Event attackEvent(double seconds, EventType type, Team team, Point place) {
    return {.at = {1, fromSeconds(seconds)}, .type = type, .team = team, .player = "9", .place = place};
}

CountedPtr attackMatch(std::vector<Event> events) {
    Match match;
    match.events = std::move(events);
    match.orderEvents();
    match.coverContent();
    return countMatch(std::move(match));
}

} // namespace

/// What the play before a shot, and the other shots of its attack, mean for its xG.
class AttackTest : public QObject {
    Q_OBJECT
private slots:
    void aPenaltyAndItsReboundScoreAtMostOnce() {
        Event penalty = attackEvent(60, EventType::Shot, Team::Home, {41.5, 0});
        penalty.setPiece = SetPiece::Penalty;
        MatchShots match = shotsOf(*attackMatch({penalty, attackEvent(60.5, EventType::Save, Team::Away, {52, 1}),
                                                 attackEvent(62, EventType::Shot, Team::Home, {47, 1}),
                                                 attackEvent(300, EventType::Shot, Team::Away, {-40, 0})}));
        match.shots[0].xg = 0.8;
        match.shots[1].xg = 0.5;
        match.shots[2].xg = 0.25;
        VERIFY_NEAR(xgRace(match).total(Team::Home), 0.9, 1e-9);
        const ResultChances chances = resultChances(match).value();
        VERIFY_NEAR(chances.homeWin, 0.9 * 0.75, 1e-9);
        VERIFY_NEAR(chances.awayWin, 0.1 * 0.25, 1e-9);
    }

    void theLeadUpIsTheTeamsOwnAndComesBeforeTheStrike() {
        Event cross = attackEvent(10, EventType::Pass, Team::Away, {-45, 25});
        cross.cross = true;
        const CountedPtr match = attackMatch({cross, attackEvent(11, EventType::Clearance, Team::Home, {-44, 0}),
                                              attackEvent(13, EventType::Shot, Team::Away, {-35, 0}),
                                              attackEvent(14, EventType::Pass, Team::Away, {-30, 0}),
                                              attackEvent(200, EventType::Shot, Team::Away, {-35, 0})});
        const MatchShots shots = shotsOf(*match);
        const LeadUp leadUp = shots.shots[0].situation.leadUp.value();
        QCOMPARE(leadUp.supply, "cross");
        QVERIFY(leadUp.passFrom == Point({45, -25}));
        QCOMPARE(leadUp.sincePass, std::optional(3 * oneSecond));
        QVERIFY(!leadUp.passArrived);
        QVERIFY(!shots.shots[1].situation.leadUp);
    }

    void everyWayOfReadingGivesTheSameOpenXg_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("StatsBomb") << "data/statsbomb/final-2005";
        QTest::newRow("Wyscout") << "data/formats/events-wyscout/wyscout_events_v2.json.xz";
    }

    void everyWayOfReadingGivesTheSameOpenXg() {
        REQUIRE_SHARED_DATA();
        QFETCH(QString, path);
        const XgModelPtr open = XgModel::load(XgModel::openName);
        const MatchShots whole = ratedShots(*countMatch(readMatch({sharedPath(path)})), *open);
        MatchShots alone = readShots({sharedPath(path)}, {.needsLeadUp = true}).matches.at(0);
        rateShots(alone, *open);
        for (const Team team : {Team::Home, Team::Away}) {
            VERIFY_NEAR(alone.total(team), whole.total(team), 1e-4);
            VERIFY_NEAR(xgRace(alone).total(team), xgRace(whole).total(team), 1e-4);
        }
    }

    void theProvidersXgStandsInWhereNoPlayerIsPlaced() {
        REQUIRE_SHARED_DATA();
        const XgModelPtr model = XgModel::load();
        const MatchShots shots =
            ratedShots(*countMatch(readMatch({sharedPath("data/formats/events-sportec")})), *model);
        VERIFY_NEAR(shots.total(Team::Home), 1.01, 0.01);
        VERIFY_NEAR(shots.total(Team::Away), 1.78, 0.01);
        const QString credit = xgCredit({&shots, 1}, model->credit());
        VERIFY_CONTAINS(credit, "provider's own");
        QVERIFY(!credit.contains("StatsBomb"));
    }

    void anExplanationBeginsWithAPlainSentence() {
        const XgModelPtr model = XgModel::load();
        const QString header = explainShot(*model, {.place = {47, 0}, .bodyPart = "head"}).sentence;
        for (const char* part : {"shots like this", "it was a header", ", but "})
            VERIFY_CONTAINS(header, part);
        const QString longShot = explainShot(*model, {.place = {22, 0}}).sentence;
        VERIFY_CONTAINS(longShot, "far from goal");
        QVERIFY(!longShot.contains("defender")); // nobody is known to be there
        QCOMPARE(explainShot(*model, {.place = {41.5, 0}, .setPiece = SetPiece::Penalty}).sentence.left(6), "About ");
    }
};

RONDO_TEST(AttackTest)
#include "attack_test.moc"
