#include "tests/core/io/read/events/event_lines.h"
#include <array>

using namespace rondo;
using namespace rondo::test;

namespace {

const QByteArray metricaHeader =
    "Team,Type,Subtype,Period,Start Frame,Start Time [s],End Frame,End Time [s],From,To,Start X,Start Y,End X,End Y\n";

const QByteArray metricaRows = R"(Away,SET PIECE,KICK OFF,1,1,0.04,0,0,Player19,,NaN,NaN,NaN,NaN
Away,PASS,,1,1,0.04,26,1.04,Player19,Player 21,0.5,0.5,0.6,0.25
Away,BALL LOST,CROSS-INTERCEPTION,1,51,2.04,76,3.04,Player 21,,0.6,0.25,0.9,0.5
Home,RECOVERY,INTERCEPTION,1,76,3.04,76,3.04,Player2,,0.9,0.5,NaN,NaN
Home,BALL OUT,HEAD-CLEARANCE,1,76,3.04,101,4.04,Player2,,0.9,0.5,1.01,0.1
Away,SET PIECE,CORNER KICK,1,251,10.04,251,10.04,Player19,,NaN,NaN,NaN,NaN
Away,BALL LOST,,1,251,10.04,276,11.04,Player19,,1,0,0.9,0.5
Home,CHALLENGE,GROUND-FAULT-WON,1,301,12.04,301,12.04,Player2,,0.9,0.5,NaN,NaN
Away,CHALLENGE,GROUND-FAULT-LOST,1,301,12.04,301,12.04,Player19,,0.9,0.5,NaN,NaN
Home,BALL LOST,THEFT,1,301,12.04,301,12.04,Player2,,0.9,0.5,NaN,NaN
Away,SET PIECE,PENALTY,1,501,20.04,501,20.04,Player19,,NaN,NaN,NaN,NaN
Away,SHOT,ON TARGET-GOAL,1,501,20.04,511,20.44,Player19,,0.9,0.5,1.01,0.5
Away,BALL OUT,WOODWORK-GOAL,2,1001,40.04,1011,40.44,Player21,,0.9,0.5,1.01,0.5
)";

} // namespace

class MetricaEventsTest : public QObject {
    Q_OBJECT
private slots:
    void mapsEachKindOfRow() {
        const Match match = readMatch({scratchFile("events.csv", metricaHeader + metricaRows)});
        QCOMPARE(eventLines(match),
                 QStringList({"1 0.0 pass away 19 >21 kick_off complete", "1 1.0 reception away 21",
                              "1 2.0 pass away 21 lost", "1 3.0 recovery home 2", "1 3.0 clearance home 2",
                              "1 4.0 out home 2", "1 10.0 unclear away 19 corner", "1 12.0 foul home 2",
                              "1 12.0 Ground duel away 19", "1 12.0 dispossession home 2",
                              "1 20.0 shot away 19 penalty goal", "2 0.0 own_goal away 21"}));
        VERIFY_NEAR(distance(match.events[0].endPlace, {10.5, 17}), 0, 1e-9);
        QVERIFY(match.events[2].cross);
        QCOMPARE(CountedMatch(match).score.goals, (std::array{1, 1}));
    }

    void readsTheSameAfterASpreadsheet() {
        const QByteArray clean = metricaHeader + metricaRows;
        const QByteArray saved = "\xEF\xBB\xBFMatch events;;\r\n\r\n" +
                                 clean.toLower().replace(',', ';').replace('.', ',').replace("\n", "\r\n;;;\r\n");
        QVERIFY(readMatch({scratchFile("saved.csv", saved)}).events ==
                readMatch({scratchFile("clean.csv", clean)}).events);
    }

    void namesTheLineOfABadRow() {
        const QString path =
            scratchFile("events.csv", metricaHeader + "Home,PASS,,1,soon,,,,Player1,,,,,\n" + metricaRows);
        VERIFY_CONTAINS(errorOf([&] { readMatch({path}); }), "events.csv, line 2");
    }

    void usesTheClockOfItsTracking() {
        const auto teamFile = [](const QByteArray& team, const QByteArray& number) {
            QByteArray text =
                ",,," + team + ",,,\n,,," + number + ",,,\nPeriod,Frame,Time [s],Player" + number + ",,Ball,\n";
            for (int frame = 1; frame <= 1100; ++frame)
                text += QString("%1,%2,%3,0.5,0.5,%4,0.5\n")
                            .arg(frame < 951 ? 1 : 2)
                            .arg(frame)
                            .arg(frame / 25.0)
                            .arg(frame / 2000.0)
                            .toLatin1();
            return scratchFile(team + ".csv", text);
        };
        const Match match = readMatch(
            {scratchFile("events.csv", metricaHeader + metricaRows), teamFile("Home", "2"), teamFile("Away", "21")});
        const Event& ownGoal = firstOf(match, EventType::OwnGoal);
        const PeriodTracks& tracks = *match.tracks(2);
        VERIFY_NEAR(tracks.placeAt(tracks.ball, ownGoal.at.time).x, (1001 / 2000.0 - 0.5) * 105, 0.001);
        QVERIFY(tracks.find(ownGoal.playerKey()));
    }

    void gameThreeAgreesWithThePublishedGold() {
        REQUIRE_SHARED_DATA();
        const Match gold = readMatch({sharedPath("data/labelled/metrica-25hz/gold.csv")});
        Match match = readMatch({sharedPath("data/formats/events-metrica/Sample_Game_3_events.json")});
        QCOMPARE(CountedMatch(match).score.goals, (std::array{0, 2}));
        QCOMPARE(shareOfShotsTowardsGoal(match), 1.0);
        std::erase_if(match.events, [&](Event& event) {
            event.receiver.clear();
            event.outcome = Outcome::Unknown;
            const Moment end{event.at.period, event.endTime.value_or(event.at.time)};
            return end > Moment{1, 84 * oneSecond} || event.type == EventType::Other || event.type == EventType::Out;
        });
        QCOMPARE(eventLines(match), eventLines(gold));
    }

    void gameThreeLiesOnItsTrackedBall() {
        REQUIRE_SHARED_DATA();
        const Match match = readMatch(
            {sharedPath("data/formats/epts"), sharedPath("data/formats/events-metrica/Sample_Game_3_events.json")});
        const PeriodTracks& tracks = *match.tracks(1);
        int checked = 0;
        for (const Event& event : match.events) {
            if (event.type != EventType::Pass || !tracks.span().contains(event.at))
                continue;
            VERIFY_NEAR(distance(event.place, tracks.placeAt(*tracks.find(event.playerKey()), event.at.time)), 0, 0.05);
            ++checked;
        }
        QCOMPARE(checked, 8);
    }

    void gameTwoHasItsScoreAndShots() {
        REQUIRE_SHARED_DATA();
        const Match match = readMatch({sharedPath("data/formats/events-metrica/Sample_Game_2_RawEventsData.csv")});
        QCOMPARE(CountedMatch(match).score.goals, (std::array{3, 2}));
        QCOMPARE(countOf(match, EventType::Shot), 24);
        QCOMPARE(countOf(match, EventType::Reception), 964);
        QCOMPARE(shareOfShotsTowardsGoal(match), 1.0);
        QVERIFY(match.findPlayer({Team::Away, "26"}));
    }
};

RONDO_TEST(MetricaEventsTest)
#include "metrica_events_test.moc"
