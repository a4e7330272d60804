#include "base/files.h"
#include "detect/evaluate/gold.h"
#include "io/write/events_csv.h"
#include "io/write/tracking_csv.h"
#include "library/open/open_match.h"
#include "tests/support/made_up_events.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonDocument>

using namespace rondo;
using test::runCli;

namespace {

QString writeMatchFolder(const QString& folder, const Match& match) {
    QDir().mkpath(folder);
    writeTrackingCsv(folder + "/tracking.csv", *match.tracking, {});
    writeEventsCsv(folder + "/gold.csv", match, match.events);
    return folder;
}

QJsonObject printedJson(const test::RunResult& run) {
    return QJsonDocument::fromJson(run.out.toUtf8()).object();
}

} // namespace

class DetectorCommandsTest : public QObject {
    Q_OBJECT
    QString folder_;
    QString model_;

private slots:
    void initTestCase() {
        folder_ = writeMatchFolder(test::scratchPath("cup"), test::simulatedMinutes(4));
        model_ = test::scratchPath("classic.model");
        const test::RunResult run = runCli({"train", folder_, "--method", "classic", "--to", "1:120", "--out", model_});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
    }

    void classicReachesItsLevelOnAnUnseenRealHalf() {
        REQUIRE_SHARED_DATA();
        const QString half = test::sharedPath("data/labelled/metrica-half");
        const QString model = test::scratchPath("half.model");
        for (const auto& [taught, tested] : {std::pair("--to", "--from"), {"--from", "--to"}}) {
            QCOMPARE(runCli({"train", half, "--method", "classic", taught, "1:1425", "--out", model}).exitCode, 0);
            const QJsonObject scores =
                printedJson(runCli({"evaluate", half, "--model", model, tested, "1:1425", "--json"}));
            QVERIFY(scores["pass"]["f1"].toDouble() >= 0.81);
            QVERIFY(scores["reception"]["f1"].toDouble() >= 0.80);
        }
    }

    void evaluateAgreesWithScoringWhatDetectWrites() {
        REQUIRE_SHARED_DATA();
        const QString half = test::sharedPath("data/labelled/metrica-half");
        const QString found = test::scratchPath("found.csv");
        QCOMPARE(runCli({"detect", half + "/tracking.csv", "--out", found}).exitCode, 0);
        const QJsonObject theirs = printedJson(
            test::runProgram("python3", {test::sharedPath("tools/score-events"), half + "/gold.csv", found, "--json"}));
        const test::RunResult run = runCli({"evaluate", half, "--json"});
        const QJsonObject ours = printedJson(run);
        QCOMPARE(ours.keys(), theirs.keys());
        for (const QString& kind : theirs.keys())
            QCOMPARE(ours[kind]["f1"].toDouble(), theirs[kind]["f1"].toDouble());
        VERIFY_CONTAINS(run.err, "trained on 100%");
    }

    void evaluateSaysWhenPlayWasTrainedOn() {
        const test::RunResult whole = runCli({"evaluate", folder_, "--model", model_});
        VERIFY_CONTAINS(whole.err, "trained on 50%");
        const test::RunResult unseen = runCli({"evaluate", folder_, "--model", model_, "--from", "1:120"});
        VERIFY_CONTAINS(unseen.out, "reception");
        VERIFY_CONTAINS(whole.out, "not trained on:\n" + unseen.out);
        QVERIFY(!unseen.err.contains("trained on"));
        const QJsonObject frames =
            printedJson(runCli({"evaluate", folder_, "--model", model_, "--protocol", "across-sets", "--json"}));
        QVERIFY(frames["touch"]["vote"]["f1"].toDouble() > 0.2);
        VERIFY_NEAR(frames["touch"]["trained_on_share"].toDouble(), 0.5, 0.02);
    }

    void adaptingRepeatsAndRemembersItsPlay() {
        const QStringList models{test::scratchPath("a.model"), test::scratchPath("b.model")};
        for (const QString& model : models)
            QCOMPARE(runCli({"train", folder_, "--adapt", "--to", "1:120", "--out", model}).exitCode, 0);
        QVERIFY(readFile(models[0], 1 << 26) == readFile(models[1], 1 << 26));
        VERIFY_CONTAINS(runCli({"evaluate", folder_, "--model", models[0]}).err, "trained on 50%");
    }

    void detectKeepsToItsRange() {
        const QString out = test::scratchPath("part.csv");
        QCOMPARE(
            runCli({"detect", folder_, "--model", model_, "--from", "1:60", "--to", "1:120", "--out", out}).exitCode,
            0);
        const QList<QByteArray> rows = readFile(out, 1 << 20).trimmed().split('\n').mid(1);
        QVERIFY(rows.size() > 5);
        for (const QByteArray& row : rows)
            VERIFY_NEAR(row.split(',')[1].toDouble(), 90, 30);
    }

    void detectGoesThroughASeasonAndPastABadMatch() {
        const QString season = test::scratchPath("season");
        writeMatchFolder(season + "/cup", test::simulatedMinutes(1));
        writeMatchFolder(season + "/league", test::simulatedMinutes(1, 2));
        writeFile(season + "/broken.rondo", QByteArray("no project"));
        const QString out = test::scratchPath("events");
        const test::RunResult run = runCli({"detect", season, "--out", out});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "broken");
        QCOMPARE(QDir(out).entryList({"*.csv"}), QStringList({"cup.csv", "league.csv"}));
    }

    void alignWritesBothTimesAndReports() {
        Match match = test::simulatedMinutes(3);
        Random random(1);
        test::garbleEvents(match, 3, 0, 0.15, random);
        const QString out = test::scratchPath("aligned.csv");
        const QString folder = writeMatchFolder(test::scratchPath("late"), match);
        const test::RunResult run = runCli({"align", folder, "--out", out});
        QVERIFY2(run.err.contains(QRegularExpression(R"(clock is (2\.9|3\.0|3\.1)0 s ahead)")), qPrintable(run.err));
        VERIFY_CONTAINS(readFile(out, 1 << 20), "original_time");
        VERIFY_CONTAINS(readFile(out, 1 << 20), "doubtful player");
        const test::RunResult training = runCli(
            {"train", folder + "/tracking.csv", out, "--method", "classic", "--out", test::scratchPath("late.model")});
        QVERIFY2(training.exitCode == 0, qPrintable(training.err));
    }

    void evaluateAlignsALateProviderAndSaysSo() {
        Match match = test::simulatedMinutes(4);
        Random random(1);
        test::garbleEvents(match, 3, 1, 0, random);
        const QString folder = writeMatchFolder(test::scratchPath("provider"), match);
        const test::RunResult run = runCli({"evaluate", folder, "--json"});
        VERIFY_CONTAINS(run.err, "aligned first");
        const QJsonObject passes = printedJson(run).value("pass").toObject();
        QVERIFY(passes["aligned"].toBool() && passes["f1"].toDouble() > 0.85);
        const test::RunResult asGiven = runCli({"evaluate", folder, "--json", "--no-align"});
        VERIFY_CONTAINS(asGiven.err, "taken as given");
        QVERIFY(printedJson(asGiven).value("pass")["f1"].toDouble() < 0.3);
    }

    void onlyAProviderThatListsItsRecoveriesVouchesForThem() {
        REQUIRE_SHARED_DATA();
        const auto goldIn = [](const QString& path) {
            return goldOf(openMatch({test::sharedPath("data/formats/" + path)}));
        };
        const Gold dfl = goldIn("events-sportec");
        QVERIFY(dfl.types.contains(EventType::Pass) && !dfl.types.contains(EventType::Recovery));
        VERIFY_CONTAINS(goldWarnings(dfl).join(' '), "only some recoveries");
        for (const QString name : {"Sample_Game_2_RawEventsData.csv", "Sample_Game_3_events.json"})
            QVERIFY(goldIn("events-metrica/" + name).types.contains(EventType::Recovery));
    }

    void failuresNameTheCauseAndLeaveTheOutput_data() {
        QTest::addColumn<QStringList>("call");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        const QString cutModel = test::scratchFile("cut.model", readFile(model_, 1 << 26).left(900));
        QTest::newRow("no period") << QStringList{"detect", folder_, "--from", "90"} << 2 << "PERIOD:SECONDS";
        QTest::newRow("backwards") << QStringList{"train", folder_, "--from", "2:0", "--to", "1:9"} << 2 << "after";
        QTest::newRow("no such play") << QStringList{"detect", folder_, "--from", "2:0"} << 1 << "no tracking between";
        QTest::newRow("cut model") << QStringList{"detect", folder_, "--model", cutModel} << 1 << "cut.model";
        QTest::newRow("no gold") << QStringList{"train", folder_ + "/tracking.csv"} << 1 << "no gold events";
        QTest::newRow("no tracking") << QStringList{"detect", folder_ + "/gold.csv"} << 1 << "no tracking";
        QTest::newRow("classic aligner") << QStringList{"align", folder_, "--model", model_} << 1 << "cannot align";
        QTest::newRow("no events") << QStringList{"align", folder_ + "/tracking.csv"} << 1 << "no events";
    }

    void failuresNameTheCauseAndLeaveTheOutput() {
        QFETCH(QStringList, call);
        QFETCH(int, exitCode);
        QFETCH(QString, cause);
        const QString out = test::scratchFile("out", "kept");
        const test::RunResult run = runCli(call << "--out" << out);
        QCOMPARE(run.exitCode, exitCode);
        VERIFY_CONTAINS(run.err, cause);
        QCOMPARE(readFile(out, 100), "kept");
    }
};

RONDO_TEST(DetectorCommandsTest)
#include "detector_commands_test.moc"
