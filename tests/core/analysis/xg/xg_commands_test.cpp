#include "analysis/xg/xg_model.h"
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

    /// The built-in model has learned from all of these matches, so its method is trained again without the test's.
    void theDefaultMethodMeetsItsTargetsOnUnseenRealMatches() {
        REQUIRE_SHARED_DATA();
        const QString model = scratchPath("held-out.rondo-model");
        const RunResult trained =
            runCli({"xg", "train", sharedPath("data/statsbomb/shots.tar.xz"), "--hold-out", "--out", model});
        VERIFY_CONTAINS(trained.out, "No verdict");
        const QString folder = scratchPath("real");
        QDir().mkpath(folder);
        QCOMPARE(runProgram("tar", {"-xf", sharedPath("data/statsbomb/shots.tar.xz"), "-C", folder,
                                    "--strip-components=1", "--wildcards", "*[16].json"})
                     .exitCode,
                 0);
        const QJsonObject ours = jsonOf(runCli({"xg", "evaluate", folder, "--model", model, "--json"}));
        QCOMPARE(ours["trained_matches_left_out"], 0);
        QCOMPARE(ours["on_training_data"], false);
        QVERIFY(ours["log_loss_less_provider"]["mean"].toDouble() < 0.001);
        for (const char* row : {"model", "as_on_tracking", "place_only"}) {
            QVERIFY(ours[row]["calibration_error"].toDouble() <= 0.01);
            VERIFY_NEAR(ours[row]["xg_per_goal"].toDouble(), 1, 0.05);
        }
        QVERIFY(ours["model"]["auc"].toDouble() < 0.85); // more would mean a leak

        const QString out = scratchPath("shots.csv");
        QCOMPARE(runCli({"xg", "predict", folder, "--model", model, "--out", out}).exitCode, 0);
        const QJsonObject theirs = jsonOf(runProgram("python3", {sharedPath("tools/score-xg"), folder, out, "--json"}));
        QCOMPARE(ours["shots"], theirs["shots"]);
        for (const char* measure : {"log_loss", "brier", "auc", "calibration_error", "xg_per_goal"}) {
            VERIFY_NEAR(ours["model"][measure].toDouble(), theirs["model"][measure].toDouble(), 2e-4);
            VERIFY_NEAR(ours["provider"][measure].toDouble(), theirs["statsbomb"][measure].toDouble(), 2e-4);
        }
    }

    void theOpenMethodMeetsItsTargetOnUnseenRealMatches() {
        REQUIRE_SHARED_DATA();
        QStringList call{
            "xg", "train", "--hold-out", "--against", "open", "--out", scratchPath("held-out.rondo-model")};
        for (const char* competition : {"England", "Spain", "France", "World_Cup", "European_Championship"})
            call << sharedPath(QString("data/wyscout/%1.tar.xz").arg(competition));
        const RunResult run = runCli(call);
        VERIFY_CONTAINS(run.out, "Shots: 5,701");
        const QStringList scores = run.out.section("This model", 1).simplified().split(' ');
        // Boosted trees on place, header, counter-attack, free kick, the event before and the time since reach this.
        QVERIFY2(scores[0].toDouble() < 0.2577, qPrintable(run.out));
        QVERIFY(scores[2].toDouble() < 0.85); // a higher AUC would mean a leak
    }

    void theOpenModelNeitherUsesNorCreditsStatsBomb() {
        const XgModelPtr open = XgModel::load(XgModel::openName);
        VERIFY_CONTAINS(open->credit(), "CC BY 4.0");
        QVERIFY(!(open->credit() + open->describe()).contains("StatsBomb"));
        QVERIFY(open->looksAtLeadUp() && !open->looksAtPlayers());

        const QString out = scratchPath("shots.csv");
        const QString events = writeJson(scratchPath("events.json"),
                                         {statsBombShot("North", 1, "Goal", {{"freeze_frame", QJsonValue()}})});
        const RunResult run = runCli({"xg", "predict", events, "--model", "open", "--out", out});
        QVERIFY2(run.exitCode == 0 && !run.err.contains("StatsBomb"), qPrintable(run.err));
        QVERIFY(linesOf(out)[1].endsWith(",model"));
        runCli({"xg", "predict", events, "--out", out});
        VERIFY_CONTAINS(linesOf(out)[1], ",0.25");
        QVERIFY(linesOf(out)[1].endsWith(",provider"));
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
