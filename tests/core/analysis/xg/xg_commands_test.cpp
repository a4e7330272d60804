#include "tests/core/analysis/xg/made_up_shots.h"

using namespace rondo;
using namespace rondo::test;

namespace {

QJsonObject jsonOf(const RunResult& run) {
    return QJsonDocument::fromJson(run.out.toUtf8()).object();
}

QList<QByteArray> linesOf(const QString& path) {
    return readFile(path, 1 << 24).trimmed().split('\n');
}

} // namespace

class XgCommandsTest : public QObject {
    Q_OBJECT
    QString season_;

private slots:
    void initTestCase() { season_ = writeShotSeason(scratchPath("season"), 10); }

    void theBuiltInModelMeetsItsTargetsOnUnseenRealMatches() {
        REQUIRE_SHARED_DATA();
        const QString folder = scratchPath("real");
        QDir().mkpath(folder);
        QCOMPARE(runProgram("tar", {"-xf", sharedPath("data/statsbomb/shots.tar.xz"), "-C", folder,
                                    "--strip-components=1", "--wildcards", "*[16].json"})
                     .exitCode,
                 0);
        const QJsonObject ours = jsonOf(runCli({"xg", "evaluate", folder, "--json"}));
        QCOMPARE(ours["trained_matches_left_out"], 0);
        QCOMPARE(ours["on_training_data"], false);
        QVERIFY(ours["log_loss_less_provider"]["mean"].toDouble() < 0);
        for (const char* row : {"model", "as_on_tracking", "place_only"}) {
            QVERIFY(ours[row]["calibration_error"].toDouble() <= 0.01);
            VERIFY_NEAR(ours[row]["xg_per_goal"].toDouble(), 1, 0.05);
        }
        QVERIFY(ours["model"]["auc"].toDouble() < 0.85); // more would mean a leak

        const QString out = scratchPath("shots.csv");
        QCOMPARE(runCli({"xg", "predict", folder, "--out", out}).exitCode, 0);
        const QJsonObject theirs = jsonOf(runProgram("python3", {sharedPath("tools/score-xg"), folder, out, "--json"}));
        QCOMPARE(ours["shots"], theirs["shots"]);
        for (const char* measure : {"log_loss", "brier", "auc", "calibration_error", "xg_per_goal"}) {
            VERIFY_NEAR(ours["model"][measure].toDouble(), theirs["model"][measure].toDouble(), 2e-4);
            VERIFY_NEAR(ours["provider"][measure].toDouble(), theirs["statsbomb"][measure].toDouble(), 2e-4);
        }
    }

    void aTrainedModelIsUsedAndScored() {
        const QString model = scratchPath("club.rondo-model");
        const RunResult run =
            runCli({"xg", "train", season_, "--method", "logistic", "--gender", "male", "--out", model});
        VERIFY_CONTAINS(run.out, "200 shots from 5 matches");
        const QJsonObject scores = jsonOf(runCli({"xg", "evaluate", season_, "--model", model, "--json"}));
        QCOMPARE(scores["trained_matches_left_out"], 5);
        QCOMPARE(scores["shots"], 200);
        const QStringList outs{scratchPath("own.csv"), scratchPath("built-in.csv")};
        runCli({"xg", "predict", season_, "--model", model, "--out", outs[0]});
        runCli({"xg", "predict", season_, "--out", outs[1]});
        QCOMPARE(linesOf(outs[0]).size(), 401);
        QVERIFY(linesOf(outs[0])[1] != linesOf(outs[1])[1]);
    }

    void predictionsNeedNoOutcomeKeepNamesAsTextAndCarryTheCredit() {
        const QString events =
            writeJson(scratchPath("events.json"), {statsBombShot("North", 1, "", {{"outcome", QJsonValue()}},
                                                                 {{"id", "abc"}, {"player", named("=1+1", 5)}})});
        const QString out = scratchPath("shots.csv");
        VERIFY_CONTAINS(runCli({"xg", "predict", events, "--out", out}).err, "StatsBomb");
        QVERIFY(linesOf(out)[0].startsWith("id,xg,"));
        QVERIFY(linesOf(out)[1].startsWith("abc,0."));
        VERIFY_CONTAINS(linesOf(out)[1], "'=1+1");
        VERIFY_CONTAINS(linesOf(out)[1], "non-commercial");
    }

    void aSeasonGoesPastABadMatchAndSkipsWhatIsDone() {
        const QString season = writeShotSeason(scratchPath("season"), 3);
        QFile::resize(season + "/events/2.json", 5000);
        const QString out = scratchPath("shots");
        const RunResult first = runCli({"xg", "predict", season, "--out", out + '/'});
        QCOMPARE(first.exitCode, 1);
        VERIFY_CONTAINS(first.err, "2.json");
        VERIFY_CONTAINS(first.err, "1 failed");
        QCOMPARE(QDir(out).entryList({"*.csv"}), QStringList({"1.csv", "3.csv"}));
        VERIFY_CONTAINS(runCli({"xg", "predict", season, "--out", out}).err, "2 already up to date");

        const RunResult joined = runCli({"xg", "predict", season, "--out", out + ".csv"});
        VERIFY_CONTAINS(joined.err, "2.json");
        QCOMPARE(linesOf(out + ".csv").size(), 81);
    }

    void failuresNameTheCauseAndLeaveTheOutput_data() {
        QTest::addColumn<QStringList>("call");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        const QString cut =
            scratchFile("cut.model", readFile(sourcePath("resources/xg/built-in.rondo-model"), 1 << 24).left(900));
        QTest::newRow("method") << QStringList{"train", season_, "--method", "magic"} << 2 << "magic";
        QTest::newRow("few shots") << QStringList{"train", season_ + "/events/1.json"} << 1 << "at least 50";
        QTest::newRow("competition") << QStringList{"train", season_, "--competition", "Shield"} << 1 << "Cup";
        QTest::newRow("cut model") << QStringList{"predict", season_, "--model", cut} << 1 << "cut.model";
        QTest::newRow("no match") << QStringList{"predict", scratchFile("notes.txt", "notes")} << 1 << "notes.txt";
    }

    void failuresNameTheCauseAndLeaveTheOutput() {
        QFETCH(QStringList, call);
        QFETCH(int, exitCode);
        QFETCH(QString, cause);
        const QString out = scratchFile("out", "kept");
        const RunResult run = runCli(QStringList("xg") << call << "--out" << out);
        QCOMPARE(run.exitCode, exitCode);
        VERIFY_CONTAINS(run.err, cause);
        QCOMPARE(readFile(out, 100), "kept");
    }
};

RONDO_TEST(XgCommandsTest)
#include "xg_commands_test.moc"
