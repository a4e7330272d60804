#include "base/files.h"
#include "tests/core/io/read/events/event_lines.h"

using namespace rondo;
using namespace rondo::test;

namespace {

const QByteArray optaLineUps =
    R"(<SoccerFeed><SoccerDocument uID="f5"><MatchData><MatchInfo><Date>20240309T150000+0100</Date></MatchInfo>
<TeamData Side="Away" TeamRef="t2"><PlayerLineUp><MatchPlayer PlayerRef="p21" ShirtNumber="1" Position="Goalkeeper"/></PlayerLineUp></TeamData>
<TeamData Side="Home" TeamRef="t1"><PlayerLineUp><MatchPlayer PlayerRef="p17" ShirtNumber="7"/><MatchPlayer PlayerRef="p19" ShirtNumber="9"/>
</PlayerLineUp></TeamData></MatchData><Team uID="t1"><Kit colour1="#102030"/><Name>North</Name>
<Player uID="p17"><PersonName><First>=1+1</First><Last>&lt;b&gt;Ø'Neil</Last></PersonName></Player></Team></SoccerDocument></SoccerFeed>)";

const QByteArray optaEvents = R"(<Games><Game>
<Event type_id="34" period_id="16" min="0" sec="0" team_id="1"/>
<Event type_id="32" period_id="1" min="0" sec="0" team_id="2" timestamp="2024-03-09T15:00:00.0"><Q qualifier_id="127" value="Left to Right"/></Event>
<Event type_id="1" period_id="1" min="0" sec="1" team_id="1" player_id="17" outcome="0" x="83" y="78.9" timestamp="2024-03-09T15:00:01.40"/>
<Event type_id="5" period_id="1" min="0" sec="3" team_id="1" player_id="17" outcome="0" x="90" y="101" timestamp="2024-03-09T15:00:03.0"/>
<Event type_id="5" period_id="1" min="0" sec="3" team_id="2" player_id="21" outcome="1" x="10" y="-1" timestamp="2024-03-09T15:00:03.0"/>
<Event type_id="1" period_id="1" min="0" sec="9" team_id="2" player_id="21" outcome="1" x="10" y="0" timestamp="2024-03-09T18:00:00.0"><Q qualifier_id="107"/></Event>
<Event type_id="43" period_id="1" min="0" sec="10" team_id="1" timestamp="2024-03-09T15:00:10.0"/>
<Event type_id="16" period_id="1" min="0" sec="21" team_id="1" player_id="19" outcome="1" x="88.5" y="50" timestamp="2024-03-09T15:00:21.500">
<Q qualifier_id="374" value="2024-03-09 15:00:20.250"/><Q qualifier_id="72"/><Q qualifier_id="9"/></Event>
<Event type_id="999" period_id="1" min="0" sec="30" team_id="1" player_id="19" outcome="1" x="0" y="0"/>
<Event type_id="18" period_id="2" min="46" sec="0" team_id="1" player_id="19" outcome="1"/>
<Event type_id="19" period_id="2" min="46" sec="0" team_id="1" player_id="17" outcome="1"/>
<Event type_id="16" period_id="2" min="50" sec="0" team_id="1" player_id="17" outcome="1" x="4" y="50"><Q qualifier_id="28"/></Event>
<Event type_id="16" period_id="5" min="120" sec="5" team_id="2" player_id="21" outcome="1" x="88.5" y="50"><Q qualifier_id="9"/></Event>
</Game></Games>)";

} // namespace

class OptaEventsTest : public QObject {
    Q_OBJECT
private slots:
    void mapsEventsTimesAndPlaces() {
        const Match match = readMatch({scratchFile("a.xml", optaEvents), scratchFile("b.xml", optaLineUps)});
        QCOMPARE(eventLines(match),
                 QStringList({"1 1.04 pass home 7 out", "1 3.0 out home 7", "1 9.0 pass away 1 throw_in complete",
                              "1 20.25 shot home 9 penalty goal", "1 30.0 Opta type 999 home 9",
                              "2 60.0 substitution home 9 >7", "2 300.0 own_goal home 7",
                              "5 5.0 shot away 1 penalty goal"}));
        // The home team attacks left, so the far corner of the box that it attacks is at the bottom left.
        VERIFY_NEAR(distance(match.events[0].place, {-36, -20.16}), 0, 1e-6);
        VERIFY_NEAR(distance(match.events[3].place, {-41.5, 0}), 0, 1e-6);
        QVERIFY(!match.events[4].place.known());
        QCOMPARE(match.events[3].shot->bodyPart, "Left Foot");
        QCOMPARE(CountedMatch(match).score, (Score{{1, 1}, {0, 1}}));
        QCOMPARE(match.playerName({Team::Home, "7"}), "7 =1+1 <b>Ø'Neil");
        QCOMPARE(match.teams[0], (TeamInfo{"North", 0x102030, "1", "opta:1"}));
        QCOMPARE(match.date, "2024-03-09");
    }

    void labelsHowTheBallWasPlayed() {
        const QByteArray events = R"(<Games><Game>
<Event type_id="1" period_id="1" min="0" sec="1" team_id="1" player_id="17" outcome="1" x="50" y="50"><Q qualifier_id="155"/><Q qualifier_id="72"/></Event>
<Event type_id="61" period_id="1" min="0" sec="3" team_id="1" player_id="19" outcome="0" x="60" y="50"/>
</Game></Games>)";
        const Match match = readMatch({scratchFile("a.xml", events), scratchFile("b.xml", optaLineUps)});
        QCOMPARE(joinLabels(match.events[0].labels), "Height: Chipped | Body part: Left Foot");
        QCOMPARE(joinLabels(match.events[1].labels), "Result: Unsuccessful");
    }

    void followsTheEndsOfTheTracking() {
        QByteArray tracking = "period,time,team,player,x,y\n";
        for (int second = 0; second < 40; ++second)
            for (int number = 1; number <= 11; ++number)
                tracking += QString("1,%1,home,%2,%3,0\n1,%1,away,%2,%4,0\n")
                                .arg(second)
                                .arg(number)
                                .arg(4 * number - 50)
                                .arg(50 - 4 * number)
                                .toLatin1();
        const Match match = readMatch(
            {scratchFile("a.xml", optaEvents), scratchFile("b.xml", optaLineUps), scratchFile("t.csv", tracking)});
        VERIFY_NEAR(firstOf(match, EventType::Shot).place.x, 41.5, 1e-6);
    }

    void readsF24WithoutF7() {
        const Match match = readMatch({sourcePath("tests/fuzz/seeds/opta-alone")});
        QCOMPARE(match.displayTitle(), "North – South");
        QCOMPARE(match.providerId, "1");
        QCOMPARE(match.date, "2024-05-01");
        QCOMPARE(eventLines(match).first(), "1 1.0 pass home 19 complete");
        QVERIFY(match.findPlayer({Team::Home, "1"})->goalkeeper);
        VERIFY_CONTAINS(match.warnings.at(0).text, "Opta F7 file of this match is missing");
        const Match bare = readMatch({scratchFile("a.xml", optaEvents)});
        QCOMPARE(CountedMatch(bare).score, (Score{{1, 1}, {0, 1}}));
        VERIFY_CONTAINS(bare.warnings.at(1).text, "does not say who was at home");
    }

    void readsMa3AsJsonAndXml() {
        const Match json = readMatch({sourcePath("tests/fuzz/seeds/ma3-json")});
        QCOMPARE(eventLines(json),
                 QStringList({"1 1.25 pass home 7 kick_off complete", "1 20.75 shot home 9 goal",
                              "1 70.25 pass away 1 kick_off complete", "2 60.0 substitution home 9 >12"}));
        VERIFY_NEAR(distance(json.events[0].endPlace, {36, 20.16}), 0, 1e-6);
        QCOMPARE(json.playerName({Team::Home, "7"}), "7 A. North");
        QCOMPARE(json.displayTitle(), "North – South");
        const Match xml = readMatch({sourcePath("tests/fuzz/seeds/ma3-xml")});
        QVERIFY(xml.events == json.events);
        QCOMPARE(xml.id, json.id);
        QCOMPARE(xml.playerName({Team::Home, "7"}), "7 Anna North");
    }

    void refusesMa1OfAnotherMatch() {
        const QString seeds = sourcePath("tests/fuzz/seeds/ma3-xml/");
        const QString other = scratchFile("ma1.xml", readFile(seeds + "ma1.xml", 9999).replace("m1", "m2"));
        VERIFY_CONTAINS(errorOf([&] {
                            readMatch({seeds + "ma3.xml", other});
                        }),
                        "this is of match m1, but the other files are of m2");
    }

    void readsThePublicMa3InEveryCombination() {
        REQUIRE_SHARED_DATA();
        const QString stem = sharedPath("data/formats/events-ma3/statsperform_event_");
        const Match first = readMatch({stem + "ma3.json.xz"});
        QCOMPARE(first.displayTitle(), "Hamburger SV – Sandhausen");
        QCOMPARE(CountedMatch(first).score, (Score{{2, 1}, {0, 0}}));
        QCOMPARE(first.roster.size(), 40U);
        QVERIFY(shareOfShotsTowardsGoal(first) > 0.95);
        QVERIFY(first.warnings.empty());
        for (const QStringList& paths :
             {QStringList{stem + "ma3.xml.xz"}, QStringList{stem + "ma3.xml.xz", stem + "ma1.xml"},
              QStringList{stem + "ma3.json.xz", stem + "ma1.json"}})
            QVERIFY2(readMatch(paths).events == first.events, qPrintable(paths.join(' ')));
    }

    void saysWhatIsWrong() {
        const QString other = scratchFile("b.xml", QByteArray(optaLineUps).replace("t2", "t3"));
        VERIFY_CONTAINS(errorOf([&] {
                            readMatch({scratchFile("a.xml", optaEvents), other});
                        }),
                        "a.xml, line 3: team 2");
    }

    void readsThePublicSample() {
        REQUIRE_SHARED_DATA();
        const Match match = readMatch({sharedPath("data/formats/events-opta")});
        QCOMPARE(match.displayTitle(), "FC København – FC Nordsjælland");
        QCOMPARE(eventLines(match).first(), "1 0.431 pass home 14 kick_off complete");
        QCOMPARE(eventLines(readMatch({sharedPath("data/formats/events-opta/opta_f24.xml")})), eventLines(match));
        QCOMPARE(countOf(match, EventType::Pass), 16);
        QCOMPARE(CountedMatch(match).score, (Score{{1, 2}, {0, 1}}));
    }
};

RONDO_TEST(OptaEventsTest)
#include "opta_events_test.moc"
