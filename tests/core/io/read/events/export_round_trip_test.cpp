#include "base/files.h"
#include "io/write/events_csv.h"
#include "io/write/export_match.h"
#include "match/identity.h"
#include "tests/core/io/read/events/event_lines.h"
#include "tests/core/io/write/two_halves.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

using namespace rondo;
using namespace rondo::test;

class ExportRoundTripTest : public QObject {
    Q_OBJECT

    static QString exported(const Match& match, const QString& name) {
        QString path = scratchPath(name);
        exportMatch(path, *exportFormatOf(name), match, pointersTo(match.events));
        return path;
    }

private slots:
    void jsonKeepsEventsAndSetup() {
        Match match = twoHalves();
        assignIds(match);
        const Match back = readMatch({exported(match, "events.json")});
        QVERIFY(back.events == match.events);
        QVERIFY(back.roster == match.roster && back.teams == match.teams && back.periods == match.periods);
        QCOMPARE(back.date, match.date);
        QCOMPARE(back.id, match.id);
    }

    void jsonNumbersAndFlagsMayBeText() {
        QString text = readFile(exported(twoHalves(), "events.json"), 1 << 20);
        text.replace(QRegularExpression("(?<=[a-z]\":)(-?[0-9.]+|true|false)"), "\"\\1\"");
        QVERIFY(readMatch({scratchFile("events.json", text.toUtf8())}).events == twoHalves().events);
        text.replace("\"x\":\"", "\"x\":\"about ");
        VERIFY_CONTAINS(errorOf([&] { readMatch({scratchFile("events.json", text.toUtf8())}); }), "about ");
    }

    void jsonFromANewerRondoIsRefused() {
        const QString path = scratchFile("events.json", R"({"format":"rondo-events","version":2,"events":[]})");
        VERIFY_CONTAINS(errorOf([&] { readMatch({path}); }), "newer Rondo");
    }

    void csvKeepsAllButFreezeFrames() {
        Match match = twoHalves();
        const Match back = readMatch({exported(match, "events.csv")});
        match.events[2].shot->freezeFrame.clear();
        QVERIFY(back.events == match.events);
        QCOMPARE(back.playerName({Team::Home, "7"}), "7 =1+1");
        QCOMPARE(back.teamName(Team::Home), match.teamName(Team::Home));
    }

    void trackingComesBackFromCsvAndCdf() {
        const Match match = twoHalves();
        const Match csv = readMatch({exported(match, "a.tracking.csv")});
        const Match cdf = readMatch({QFileInfo(exported(match, "a.jsonl")).path()});
        for (const Match* back : {&csv, &cdf}) {
            const PeriodTracks& tracks = *back->tracks(2);
            QCOMPARE(tracks.times, match.tracks(2)->times);
            QCOMPARE(tracks.ball.at(8) * back->attackSign(Team::Home, 2), (Point{18, -1}));
            QCOMPARE(tracks.find({Team::Away, "1"})->at(8) * back->attackSign(Team::Home, 2), (Point{40, -0.5}));
        }
    }

    void eventsComeBackFromCdf() {
        Match match = twoHalves();
        for (int pass = 0; pass < 2; ++pass, match.tracking.reset()) {
            const Match back = readMatch({QFileInfo(exported(match, "a.jsonl")).path()});
            QCOMPARE(eventLines(back), eventLines(match));
            QCOMPARE(back.events[3].place * back.attackSign(Team::Home, 2), (Point{-21, -17}));
            QCOMPARE(back.events[2].shot->providerXg, 0.25);
        }
    }

    void theCommandPicksFormatAndSource() {
        const QString input = exported(twoHalves(), "events.json");
        const QString out = scratchPath("out.txt");
        QCOMPARE(runCli({"export", input, "--out", out}).exitCode, 2);
        QCOMPARE(runCli({"export", input, "--out", out, "--format", "csv", "--source", "detected"}).exitCode, 0);
        QCOMPARE(eventLines(readMatch({out})), QStringList{"2 10.0 pass home 7 lost"});

        const QByteArray before = readFile(out, 1 << 20);
        const RunResult run = runCli({"export", input, "--out", out, "--format", "tracking"});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "no tracking data");
        QCOMPARE(readFile(out, 1 << 20), before);
    }
};

RONDO_TEST(ExportRoundTripTest)
#include "export_round_trip_test.moc"
