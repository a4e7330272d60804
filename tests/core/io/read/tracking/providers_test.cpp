#include "tests/core/io/read/tracking/reading_helpers.h"

#include <QDir>
#include <QJsonDocument>

using namespace rondo;
using namespace rondo::test;

class ProvidersTest : public QObject {
    Q_OBJECT

    static void addSampleRows() {
        QTest::addColumn<QString>("folder");
        for (const QString& folder : QDir(samplePath({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(folder)) << folder;
    }

    /// Whether some frame has every one of these rows (period, frame, team, player, x, y).
    static bool hasFrameLike(const Match& match, const QList<QStringList>& rows) {
        const PeriodTracks* period = match.tracks(rows[0][0].toInt());
        for (std::size_t frame = 0; period && frame < period->frameCount(); ++frame) {
            const auto agrees = [&](const QStringList& row) {
                const Track* track = row[2] == "ball"
                                         ? static_cast<const Track*>(&period->ball)
                                         : period->find({row[2] == "home" ? Team::Home : Team::Away, row[3]});
                return track && distance(track->at(frame), {row[4].toDouble(), row[5].toDouble()}) < 0.01;
            };
            if (std::ranges::all_of(rows, agrees))
                return true;
        }
        return false;
    }

private slots:
    void everyFormatGivesTheSameMatch_data() { addSampleRows(); }
    void everyFormatGivesTheSameMatch() {
        QFETCH(QString, folder);
        QStringList paths = filesBelow({samplePath(folder)});
        std::ranges::reverse(paths);
        const Match match = readMatch(paths);
        const QStringList positions = positionsOf(match);
        QCOMPARE(positions.value(4), "2 40000: ball=-150,-200 H1=4800,-100 H9=175,-500 A1=-4700,200 A7=-300,625");
        QCOMPARE(positions, positionsOf(readMatch({samplePath("plain")})));
        QCOMPARE(warningsOf(match), "");
        QCOMPARE(match.tracks(1)->rate, 25);
        QVERIFY(match.periods[0].homeAttacksRight && !match.periods[1].homeAttacksRight);
        QVERIFY(match.findPlayer({Team::Home, "1"})->goalkeeper && !match.findPlayer({Team::Home, "9"})->goalkeeper);

        const BallTrack& ball = match.tracks(2)->ball;
        if (folder != "metrica")
            QCOMPARE(ball.z.at(1), 0.25F);
        if (!folder.contains(QRegularExpression("metrica|signality|skillcorner")))
            QVERIFY(ball.status == std::vector({BallStatus::Alive, BallStatus::Alive, BallStatus::Dead}));
        if (!folder.contains(QRegularExpression("metrica|plain|mapped"))) {
            QCOMPARE(match.displayTitle() + match.playerName({Team::Away, "7"}),
                     folder == "secondspectrum-xml" ? "Home – Away7" : "North – South7 Winger South");
            QVERIFY(match.pitch == (folder.startsWith("statsperform") ? Pitch() : Pitch{104, 67}));
        }
        if (folder.contains(QRegularExpression("pff|skillcorner|sportec")))
            QCOMPARE(match.teams[0].colour, 0x102030U);
    }

    void windowsLineEndsAndMarksChangeNothing_data() { addSampleRows(); }
    void windowsLineEndsAndMarksChangeNothing() {
        QFETCH(QString, folder);
        InputFiles files = findInputFiles({samplePath(folder)});
        const Match clean = readMatchFiles(files);
        for (InputFile& file : files)
            file = InputFile::inMemory(file.name(), "\xEF\xBB\xBF" + file.readAll().replace("\n", "\r\n").chopped(2));
        const Match saved = readMatchFiles(files);
        QCOMPARE(positionsOf(saved), positionsOf(clean));
        QCOMPARE(warningsOf(saved), "");
    }

    void realSamplesAgreeWithKloppy_data() {
        QTest::addColumn<QString>("format");
        for (const char* format : {"epts", "metrica-csv", "pff", "secondspectrum", "signality", "skillcorner",
                                   "sportec", "statsperform", "tracab-dat", "tracab-json"})
            QTest::newRow(format) << format;
    }
    void realSamplesAgreeWithKloppy() {
        REQUIRE_SHARED_DATA();
        QFETCH(QString, format);
        const Match match = readMatch({sharedPath("data/formats/" + format)});
        std::map<QString, QList<QStringList>> frames;
        const QString expected = readFile(sharedPath("data/formats/expected/" + format + ".csv"), 1 << 20);
        for (const QString& line : expected.simplified().split(' ').mid(1))
            frames[line.section(',', 0, 1)] << line.split(',');
        QCOMPARE(frames.size(), 2U);
        for (const auto& frame : frames)
            QVERIFY2(hasFrameLike(match, frame.second), qPrintable(frame.first));
    }

    void realPffTablesGiveTheSameMatchAsItsJson() {
        REQUIRE_SHARED_DATA();
        Match json = readMatch({sharedPath("data/formats/pff")});
        const Match tables =
            readMatch({sharedPath("data/formats/variants/pff-csv"), sharedPath("data/formats/pff/pff_3812.jsonl")});
        // PFF's own two files spell one name differently.
        for (Player& player : json.roster)
            player.name.replace("Krépin", "Krepin");
        QVERIFY(static_cast<const MatchSetup&>(tables) == json);
        QCOMPARE(positionsOf(tables), positionsOf(json));
    }

    void pffTablesKeepPythonsEscapesAndNameAMissingMatch() {
        const Match match = readSampleEdited("pff-csv/rosters.csv", "'Winger South'", R"('N\'Dia\xe9 ""None"" \\x')");
        QCOMPARE(match.playerName({Team::Away, "7"}), "7 N'Diaé \"None\" \\x");
        VERIFY_CONTAINS(errorOf([] { readSampleEdited("pff-csv/metadata.csv", "True,1,", "True,5,"); }),
                        "does not list match 1");
        VERIFY_CONTAINS(errorOf([] { readSampleEdited("pff-csv/rosters.csv", "South'}", "South"); }), "line 6");
    }

    void pffTablesServeAWholeSeason() {
        const QString folder = scratchPath("pff");
        QDir().mkpath(folder + "/tracking");
        for (const QString name : {"/metadata.csv", "/rosters.csv"})
            writeFile(folder + name, sampleBytes("pff-csv" + name));
        const QByteArray frames = sampleBytes("pff-csv/tracking.jsonl");
        writeFile(folder + "/tracking/1.jsonl", frames);
        writeFile(folder + "/tracking/2.jsonl",
                  QByteArray(frames).replace("RefId\":1", "RefId\":2").replace("-48", "-40"));
        const QString table = scratchPath("season.csv");
        QCOMPARE(runCli({"stats", folder, "--by", "team", "--out", table}).exitCode, 0);
        for (const char* row : {"North,2,", "South,1,", "East,1,"})
            VERIFY_CONTAINS(QString(readFile(table, 1 << 20)), row);
    }

    void realSecondSpectrumApiMetadata() {
        REQUIRE_SHARED_DATA();
        const Match match = readMatch({sharedPath("data/formats/variants/secondspectrum-api"),
                                       sharedPath("data/formats/secondspectrum/second_spectrum_fake_data.jsonl")});
        QCOMPARE(positionsOf(match), positionsOf(readMatch({sharedPath("data/formats/secondspectrum")})));
        QCOMPARE(match.displayTitle() + match.playerName({Team::Home, "7"}), "Team A – Team B7 Player H2");
        QCOMPARE(match.findPlayer({Team::Away, "22"})->providerId, "222001");
    }

    void realCdfSample() {
        REQUIRE_SHARED_DATA();
        const Match match = readMatch({sharedPath("data/formats/cdf")});
        QCOMPARE(match.teamName(Team::Home), "Brisbane Roar FC");
        QVERIFY(
            hasFrameLike(match, {{"1", "0", "home", "1", "-36.29", "-0.97"}, {"1", "0", "ball", "", "0.66", "-0.58"}}));
        QCOMPARE(match.tracks(2)->times[1], 100'000);
    }

    void aFullMatchIsTheSameInFiveFormats() {
        REQUIRE_SHARED_DATA();
        const QString folder = scratchPath("full");
        QCOMPARE(runProgram("python3", {sharedPath("tools/full-match"), folder, "--length", "0.02"}).exitCode, 0);
        const QStringList plain = positionsOf(readMatch({folder + "/plain"}));
        QCOMPARE(plain.size(), 2850);
        for (const char* format : {"metrica", "tracab", "sportec", "secondspectrum"})
            QCOMPARE(positionsOf(readMatch({folder + '/' + format})), plain);
    }

    void metricaCellsOfAnyLengthAreRead() {
        for (const QByteArray cell : {"0.09876", "0.98765", "0.1234", "0.123456", "1.00001", "-0.0123", "0.12e-1"}) {
            const QByteArray rows = "Period,Frame,Time [s],Player1,,Ball,\n1,1,0.04," + cell + ",0.5,NaN,NaN\n";
            const Match match = readMatchFiles({InputFile::inMemory("home", rows), InputFile::inMemory("away", rows)});
            QCOMPARE(match.tracks(1)->players.at(0).x.at(0), float((cell.toDouble() - 0.5) * 105));
        }
    }

    void aRemarkBesideMetricasColumnsIsNoPlayer() {
        const QByteArray rows = "Period,Frame,Time [s],Player1,,Ball,,Remarks\n1,1,0.04,0.5,0.5,0.5,0.5,checked\n";
        const Match match = readMatchFiles({InputFile::inMemory("home", rows), InputFile::inMemory("away", rows)});
        QCOMPARE(match.tracks(1)->players.size(), 2U);
    }

    void infoNamesWhatItFound() {
        const RunResult text = runCli({"info", samplePath("sportec")});
        VERIFY_CONTAINS(text.out, "North – South, 2024-05-01");
        VERIFY_CONTAINS(text.out, "Second half: 00:00, home attacks left; 3 frames with 4.0 players");
        const QJsonDocument json =
            QJsonDocument::fromJson(runCli({"info", samplePath("plain"), "--json", "--pitch", "100x60"}).out.toUtf8());
        QCOMPARE(json["rate"].toDouble(), 25);
        QCOMPARE(json["frames"].toInt(), 6);
        QCOMPARE(json["pitch"]["width"].toDouble(), 60);
        QCOMPARE(json["periods"][0]["in_play_seconds"].toDouble(), 0.08);
        QCOMPARE(json["event_types"]["shot"].toInt(), 1);
    }

    void convertWritesWhatReadsBack() {
        const QString out = scratchFile("out.csv", "old");
        const RunResult failed = runCli({"convert", samplePath("tracab-dat/raw.dat"), "--out", out});
        QCOMPARE(failed.exitCode, 1);
        QCOMPARE(readFile(out, 100), "old");
        QCOMPARE(runCli({"convert", samplePath("mapped-long/table.csv"), "--mapping",
                         samplePath("mapped-long/mapping.json"), "--out", out})
                     .exitCode,
                 0);
        VERIFY_CONTAINS(QString(readFile(out, 10'000)), ",dead\n");
        QCOMPARE(positionsOf(readMatch({out})), positionsOf(readMatch({samplePath("plain")})));
    }
};

RONDO_TEST(ProvidersTest)
#include "providers_test.moc"
