#include "base/files.h"
#include "io/opendata/catalogue.h"
#include "tests/core/io/opendata/mirror_server.h"
#include "tests/support/test.h"

#include <QCryptographicHash>
#include <QDir>
#include <algorithm>

using namespace rondo;
using namespace rondo::test;

class GetCommandTest : public QObject {
    Q_OBJECT
private slots:
    void init() { qputenv("XDG_CACHE_HOME", scratchPath("cache").toLocal8Bit()); }

    void fetchesOneMetricaGameOnce() {
        MirrorServer server;
        server.serve(".csv", {MirrorServer::ok("rows")});
        const QString folder = scratchPath("metrica");
        const RunResult run = runCli({"get", "metrica", "--match", "2", "--out", folder});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QVERIFY(run.err.startsWith("Terms of Metrica Sports"));
        QCOMPARE(QDir(folder + "/Sample_Game_2").entryList(QDir::Files).size(), 3);
        QCOMPARE(server.takeRequests().first(), "/raw.githubusercontent.com/metrica-sports/sample-data/master/data/"
                                                "Sample_Game_2/Sample_Game_2_RawEventsData.csv");
        QCOMPARE(runCli({"get", "metrica", "--match", "2", "--out", folder}).exitCode, 0);
        QCOMPARE(server.takeRequests(), QByteArrayList());
    }

    void goesOnPastAMissingMatchAndLaterFetchesOnlyThat() {
        MirrorServer server;
        serveStatsBomb(server);
        server.serve("/data/events/101.json", {MirrorServer::reply("404 Not Found"), MirrorServer::ok("events/101")});
        const QString folder = scratchPath("cup");
        const QStringList call{"get", "statsbomb", "--competition", "island cup", "--out", folder};
        const RunResult run = runCli(call);
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "North – South: cannot download");
        QCOMPARE(readFile(folder + "/102/102.json", 100), "events/102");
        server.takeRequests();
        QCOMPARE(runCli(call).exitCode, 0);
        QCOMPARE(server.takeRequests().size(), 1);
        QCOMPARE(readFile(folder + "/101/101.json", 100), "events/101");
    }

    void saysWhyItPauses() {
        MirrorServer server;
        server.serve(".csv", {MirrorServer::reply("429 Too Many", {}, "Retry-After: 2\r\n"), MirrorServer::ok("rows")});
        const RunResult run = runCli({"get", "metrica", "--match", "2", "--out", scratchPath("metrica")});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.err, "too many requests. Going on in");
    }

    void listsCompetitionsAndMatches() {
        MirrorServer server;
        serveStatsBomb(server);
        QCOMPARE(runCli({"get", "statsbomb", "--list"}).out, "7/8\tIsland Cup 2020\n77/9\tValley League 2021\n");
        QCOMPARE(runCli({"get", "statsbomb", "--competition", "7", "--list"}).out,
                 "101\t2020-06-02\tNorth – South\n102\t2020-06-09\t<b>East</b> – West\n");
        QCOMPARE(runCli({"get", "dfl", "--list"}).out.count('\n'), 7);
        QCOMPARE(runCli({"get", "statsbomb", "--out", scratchPath("all")}).exitCode, 2);
        QCOMPARE(runCli({"get", "dfl", "--match", "none", "--out", scratchPath("none")}).exitCode, 2);
    }

    void takesSkillCornersTrackingFromTheLargeFileHost() {
        MirrorServer server;
        server.serve("/SkillCorner/opendata/master/data/matches.json", {MirrorServer::ok(R"([{"id": 5}])")});
        server.serve("/matches/5/5_match.json", {MirrorServer::ok("setup")});
        server.serve("/media/SkillCorner/opendata/master/data/matches/5/5_tracking_extrapolated.jsonl",
                     {MirrorServer::ok("frames")});
        const QString folder = scratchPath("skillcorner");
        QCOMPARE(runCli({"get", "skillcorner", "--out", folder}).exitCode, 0);
        QCOMPARE(readFile(folder + "/5/5_tracking_extrapolated.jsonl", 100), "frames");
    }

    void fetchesWyscoutMatchesWithTheirLineUps() {
        const QString seeds = sourcePath("tests/fuzz/seeds/wyscout-v2");
        const QString lists = scratchPath("lists.tar");
        QCOMPARE(runProgram("tar", {"cf", lists, "-C", seeds, "matches.json"}).exitCode, 0);
        MirrorServer server;
        const QByteArray data = "/koenvo/wyscout-soccer-match-event-dataset/main/";
        server.serve(data + "raw_data/matches.zip",
                     {MirrorServer::ok("<html>"), MirrorServer::ok(readFile(lists, 1 << 20))});
        server.serve(data + "processed-v2/files/7077.json",
                     {MirrorServer::ok(readFile(seeds + "/7077.json", 1 << 20))});
        VERIFY_CONTAINS(runCli({"get", "wyscout", "--list"}).out, "364\tPremier League 2017/2018\n");
        const QStringList list{"get", "wyscout", "--competition", "premier league", "--list"};
        VERIFY_CONTAINS(runCli(list).err, "not the list that the publisher used to give");
        QCOMPARE(runCli(list).out, "7077\t2024-05-01\tNorth – South\n");
        const QString folder = scratchPath("wyscout");
        QCOMPARE(runCli({"get", "wyscout", "--out", folder}).exitCode, 2);
        const RunResult run = runCli({"get", "wyscout", "--competition", "364", "--out", folder});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.err, "Creative Commons Attribution 4.0");
        VERIFY_CONTAINS(runCli({"info", folder + "/7077"}).out, "2024-05-01");
    }

    void dflChecksumsAreThoseOfThePublishedFiles() {
        REQUIRE_SHARED_DATA();
        const std::vector<RemoteMatch> matches = knownMatches(Publisher::Dfl);
        const RemoteMatch& match = *std::ranges::find(matches, "J03WPY", &RemoteMatch::key);
        const auto md5Of = [](const QString& name) {
            const QByteArray bytes = readFile(sharedPath("data/formats/events-sportec/" + name), 1 << 20);
            return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
        };
        QCOMPARE(match.files[0].md5, md5Of("sportec_meta_J03WPY.xml"));
        QCOMPARE(match.files[1].md5, md5Of("sportec_events_J03WPY.xml"));
        QCOMPARE(match.files[1].name, "DFL_03_02_events_raw_DFL-COM-000002_DFL-MAT-J03WPY.xml");
    }
};

RONDO_TEST(GetCommandTest)
#include "get_command_test.moc"
