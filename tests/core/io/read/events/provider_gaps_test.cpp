#include "base/files.h"
#include "match/player_names.h"
#include "tests/core/io/read/events/event_lines.h"

#include <QDir>

using namespace rondo;
using namespace rondo::test;

namespace {

QByteArray statsBombEvents(const QByteArrayList& details) {
    QByteArrayList records;
    for (const QByteArray& more : details)
        records << R"({"period":1,"minute":1,"second":)" + QByteArray::number(records.size()) +
                       R"(,"play_pattern":{"name":"Regular Play"},"team":{"id":1,"name":"North"},)"
                       R"("player":{"id":5001,"name":"Pau Roca i Soler"},)" +
                       more + '}';
    return '[' + records.join(',') + ']';
}

const QByteArray shotType = R"("type":{"name":"Shot"})";
const QByteArray lineups = R"([{"team_id":1,"lineup":[{"player_id":5001,"player_name":"Pau Roca i Soler",)"
                           R"("player_nickname":"Pau Roca","jersey_number":8}]}])";

Match readTexts(const QByteArrayList& texts) {
    InputFiles files;
    for (const QByteArray& text : texts)
        files.push_back(InputFile::inMemory(QString("file%1").arg(files.size()), text));
    return readMatchFiles(files);
}

const QByteArray optaF7 = R"(<SoccerFeed><SoccerDocument uID="f1"><MatchData><TeamData Side="Home" TeamRef="t1">)"
                          R"(<PlayerLineUp><MatchPlayer PlayerRef="p105" ShirtNumber="5"/>)"
                          R"(<MatchPlayer PlayerRef="p106" ShirtNumber="5"/></PlayerLineUp></TeamData>)"
                          R"(</MatchData></SoccerDocument></SoccerFeed>)";

/// Passes at these seconds of the match, stamped at `pace` times that and a quarter of a second.
QByteArray optaF24(std::initializer_list<int> seconds, double pace) {
    const QString event = R"(<Event type_id="%1" period_id="1" min="%2" sec="%3" team_id="1" player_id="106" )"
                          R"(timestamp="2024-03-05T%4"/>)";
    QString xml = R"(<Games><Game id="1">)" + event.arg(32).arg(0).arg(0).arg("09:00:00.000");
    for (const int second : seconds)
        xml += event.arg(1)
                   .arg(second / 60)
                   .arg(second % 60)
                   .arg(QTime(9, 0).addMSecs(int(second * pace * 1000) + 250).toString("hh:mm:ss.zzz"));
    return (xml + "</Game></Games>").toUtf8();
}

QList<double> secondsOf(const Match& match) {
    QList<double> seconds;
    for (const Event& event : match.events)
        seconds << toSeconds(event.at.time);
    return seconds;
}

Match readDfl(const QList<std::pair<int, QString>>& actions) {
    QString xml = "<PutDataRequest>";
    for (const auto& [second, action] : actions)
        xml += QString(R"(<Event EventTime="2018-03-03T15:00:%1" X-Position="%2.5" Y-Position="34">%3</Event>)")
                   .arg(second, 2, 10, QChar('0'))
                   .arg(52 + second)
                   .arg(action);
    return readTexts(
        {(xml + "</PutDataRequest>").toUtf8(),
         R"(<PutDataRequest><MatchInformation><General/><Teams><Team TeamId="A" Role="home"><Players>)"
         R"(<Player PersonId="A9" ShirtNumber="9"/><Player PersonId="A8" ShirtNumber="8"/></Players></Team>)"
         R"(<Team TeamId="B" Role="guest"/></Teams></MatchInformation></PutDataRequest>)"});
}

QByteArray tagsIn(const QByteArray& encoding, const QByteArray& code) {
    return R"(<?xml version="1.0" encoding=")" + encoding + "\"?>\n<file><ALL_INSTANCES><instance><start>5</start>" +
           "<end>9</end><code>" + code + "</code></instance></ALL_INSTANCES></file>";
}

} // namespace

/// What providers leave out, or write in another way.
class ProviderGapsTest : public QObject {
    Q_OBJECT
private slots:
    void anEventWithNoLocationHasNoPlace() {
        const Match match = readTexts(
            {statsBombEvents({shotType, R"("type":{"name":"Substitution"})", shotType + R"(,"location":[100,null])",
                              shotType + R"(,"location":[100,40],"shot":{"freeze_frame":[{"teammate":true}]})"})});
        QCOMPARE(match.events.size(), 4U);
        for (const Event& event : match.events) {
            QCOMPARE(event.place.known(), &event == &match.events.back());
            QVERIFY(!event.endPlace.known());
        }
        QVERIFY(match.events.back().shot->freezeFrame.empty());
    }

    void aFreezeFrameAtTheFarEndIsTurnedRound() {
        const auto shot = [](const QByteArray& from, const QByteArray& keeper) {
            return shotType + R"(,"location":)" + from + R"(,"shot":{"freeze_frame":[{"location":)" + keeper + "}]}";
        };
        const Match match = readTexts(
            {statsBombEvents({shot("[108,40]", "[118,38]"), shot("[108,40]", "[2,42]"), shot("[50,40]", "[30,42]")})});
        const auto keeperOf = [&](std::size_t index) { return match.events.at(index).shot->freezeFrame.at(0).place; };
        VERIFY_NEAR(distance(keeperOf(0), keeperOf(1)), 0, 1e-6);
        QVERIFY(keeperOf(2).x < 0);
    }

    void aPlayerWithoutLineupsHasNoMadeUpShirt() {
        const Match match = readTexts({statsBombEvents({shotType})});
        QCOMPARE(shortPlayerName(match, match.roster.at(0).key), "Roca i Soler");
        QCOMPARE(markText(match, match.roster[0].key), "PS");
    }

    void anEventsFileBringsWhatLiesBesideIt() {
        const QByteArray table = "match_id,competition,home,away\n7,Cup,South,North\n";
        const QByteArray json = R"([{"match_id": 7,"competition":{"competition_name":"Cup"},)"
                                R"("home_team":{"home_team_name":"South"},"away_team":{"away_team_name":"North"}}])";
        for (const auto& names : {std::array{"events/7.json", "lineups/7.json", "matches/2/3.json"},
                                  std::array{"7_events.json", "7_lineups.json", "matches.csv"},
                                  std::array{"7/7.json", "7/lineups_7.json", "matches.csv"}}) {
            const QDir folder(scratchPath("data"));
            const std::array contents{statsBombEvents({shotType}), lineups,
                                      QString(names[2]).endsWith("csv") ? table : json};
            for (std::size_t index = 0; index < names.size(); ++index) {
                QVERIFY(QDir().mkpath(QFileInfo(folder.filePath(names[index])).path()));
                writeFile(folder.filePath(names[index]), contents[index]);
            }
            const QString events = folder.filePath(names[0]);
            const QString out = runCli({"info", events, "--json"}).out;
            VERIFY_CONTAINS(out, "South – North");
            VERIFY_CONTAINS(out, "\"Pau Roca\"");
            QVERIFY(runCli({"export", events, "--out", folder.filePath(names[1])}).exitCode != 0);
            QCOMPARE(readFile(folder.filePath(names[1]), 1 << 20), lineups);
        }
    }

    void lineUpsOfAnotherMatchAreRefused() {
        VERIFY_CONTAINS(errorOf([] {
                            readTexts({statsBombEvents({shotType}), QByteArray(lineups).replace("5001", "6001")});
                        }),
                        "of another match");
        VERIFY_CONTAINS(errorOf([] {
                            readTexts({optaF24({1}, 1), QByteArray(optaF7).replace("f1", "f2")});
                        }),
                        "this is of match 1, but the other files are of 2");
    }

    void optaTimestampsCountOnlyWhereTheyKeepTime() {
        const auto seconds = {0, 2, 4, 6, 8, 10, 30, 300};
        QCOMPARE(secondsOf(readTexts({optaF7, optaF24(seconds, 1.7)})), (QList<double>{0, 2, 4, 6, 8, 10, 30, 300}));
        QCOMPARE(secondsOf(readTexts({optaF7, optaF24(seconds, 1)})).at(7), 300.25);
    }

    void optaStatesNothingThatItLeavesOut() {
        const Match match = readTexts({optaF7, optaF24({1}, 1)});
        QCOMPARE(match.roster.size(), 2U);
        QCOMPARE(eventLines(match), QStringList{"1 1.25 pass home 106"});
        QVERIFY(!match.events[0].place.known());
    }

    void olderDflEventsReadLikeTheNew() {
        const QString play = R"(<Play Team="A" Player="A9" Recipient="A8" %1><Pass/></Play>)";
        const Match older = readDfl({{0, R"(<KickoffWhistle GameSection="firstHalf" TeamLeft="B"/>)"},
                                     {0, "<Kickoff>" + play.arg(R"(Successful="true")") + "</Kickoff>"},
                                     {20, "<Freekick>" + play.arg(R"(Successful="false")") + "</Freekick>"}});
        QCOMPARE(eventLines(older),
                 (QStringList{"1 0.0 pass home 9 >8 kick_off complete", "1 20.0 pass home 9 free_kick lost"}));
        QVERIFY(!older.periods.at(0).homeAttacksRight);
    }

    void aPassEndsAtAnUnclearTouch() {
        const QString play = R"(<Play Team="A" Player="A9" Evaluation="unsuccessful"><Pass/></Play>)";
        const QString touch = R"(<OtherBallAction Team="B"/>)";
        const CountedMatch match(readDfl(
            {{0, R"(<KickOff GameSection="firstHalf">)" + play + "</KickOff>"}, {3, touch}, {10, play}, {40, touch}}));
        QCOMPARE(match.events.at(0).endPlace, (Point{3, 0}));
        QVERIFY(!match.events.at(2).endPlace.known());
    }

    void metricasCardsHaveTheirColour() {
        const Match match = readTexts({"Team,Type,Subtype,Period,Start Frame,From\nHome,CARD,YELLOW,1,50,Player7\n"
                                       "Away,CARD,DISMISSAL,1,90,Player9\n"});
        QVERIFY(match.events.at(0).labels == (std::vector<Label>{{"Card", "Yellow"}}));
        QVERIFY(match.events.at(1).labels == (std::vector<Label>{{"Card", "Red"}}));
    }

    void xmlIsReadInTheEncodingThatItDeclares() {
        const auto codeOf = [](const char* encoding, const char* code) {
            return readTexts({tagsIn(encoding, code)}).events.at(0).code;
        };
        QCOMPARE(codeOf("windows-1252", "Presi\xF3n \x96 alta"), "Presión – alta");
        QCOMPARE(codeOf("ISO-8859-1", "Presi\xF3n"), "Presión");
        QCOMPARE(codeOf("windows-1252", "Presión"), "Presión");
        QCOMPARE(codeOf("windows-1250", "\xA3\xF3"
                                        "d\x9F"),
                 "Łódź");
        VERIFY_CONTAINS(errorOf([&] { codeOf("UTF-8", "Presi\xF3n"); }), "line 2: the text is not UTF-8");
        VERIFY_CONTAINS(errorOf([&] { codeOf("nonesuch", "Press"); }), "“nonesuch” is not known");
    }
};

RONDO_TEST(ProviderGapsTest)
#include "provider_gaps_test.moc"
