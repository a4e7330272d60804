#include "library/season/run_batch.h"
#include "tests/core/library/season_folder.h"

#include <QDir>
#include <QFile>
#include <atomic>

using namespace rondo;
using namespace rondo::test;

class BatchTest : public QObject {
    Q_OBJECT

    static void copyInput(const BatchTurn& turn) { writeFile(turn.outPath, readFile(turn.input.paths[0], 1000)); }

private slots:
    void redoesOnlyWhatHasChanged() {
        const QString folder = seasonFolder({{"a.csv", someEvents}, {"b.csv", someEvents}, {"c.csv", someEvents}});
        const std::vector<ListedMatch> matches = listMatches({folder});
        const QString model = scratchFile("model", "first");
        const BatchOptions options{scratchPath("out"), ".txt", {"--model"}, {model}};
        QCOMPARE(runBatch(matches, options, copyInput).written, 3);
        QCOMPARE(runBatch(matches, options, copyInput).upToDate, 3);
        writeFile(folder + "/a.csv", "changed");
        QFile::remove(options.folder + "/b.txt");
        QCOMPARE(runBatch(matches, options, copyInput).written, 2);
        QCOMPARE(readFile(options.folder + "/a.txt", 100), "changed");
        writeFile(model, "another");
        QCOMPARE(runBatch(matches, options, copyInput).written, 3);
    }

    void failuresAreListedInOrder() {
        std::vector<ListedMatch> matches;
        for (int index = 0; index < 30; ++index)
            matches.push_back({QString::number(index)});
        const BatchResult result = runBatch(matches, {scratchPath("out"), ".txt"}, [](const BatchTurn& turn) {
            if (turn.input.name.endsWith("9"))
                throw Error("spoilt");
        });
        QCOMPARE(result.failures, QStringList({"9: spoilt", "19: spoilt", "29: spoilt"}));
        QCOMPARE(result.written, 27);
    }

    void cancellingStopsTheRest() {
        std::stop_source stop;
        std::atomic<int> started = 0;
        const auto job = [&](const BatchTurn& turn) {
            ++started;
            stop.request_stop();
            turn.progress.checkpoint();
        };
        const std::vector<ListedMatch> matches(100, {"same"});
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 runBatch(matches, {scratchPath("out"), ".txt"}, job, {stop.get_token(), {}}));
        QVERIFY(started <= 8);
    }

    void aCommandGoesOnPastABadMatchAndListsItLast() {
        const QString folder = seasonFolder(
            {{"a.csv", someEvents}, {"b.csv", QByteArray(someEvents) + "9,x,y,z,w\n"}, {"c.csv", someEvents}});
        const QStringList call{"export", folder, "--format", "csv", "--out", folder + "/results"};
        const RunResult run = runCli(call);
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "2 written, 0 already up to date, 1 failed");
        VERIFY_CONTAINS(run.err.trimmed().section('\n', -1), "b.csv, line 3");
        QCOMPARE(QDir(folder + "/results").entryList(QDir::Files), QStringList({"a.csv", "c.csv"}));

        writeFile(folder + "/b.csv", someEvents);
        const RunResult again = runCli(call);
        QCOMPARE(again.exitCode, 0);
        VERIFY_CONTAINS(again.err, "1 written, 2 already up to date, 0 failed");
    }

    void detectReportAndXgTakeASeason() {
        const QString season = scratchPath("season");
        for (const char* name : {"/cup", "/league"})
            QCOMPARE(runCli({"demo", "--no-video", "--minutes", "1", "--out", season + name}).exitCode, 0);
        for (const char* project : {"/cup/demo.rondo", "/league/demo.rondo"})
            QVERIFY(QFile::remove(season + project));
        writeFile(season + "/spoilt.rondo", "no project");
        for (const QStringList& command : {QStringList{"detect"}, {"report"}, {"xg", "predict"}}) {
            const QString out = scratchPath("out") + '/';
            const QStringList call = command + QStringList{season, "--out", out};
            const RunResult run = runCli(call);
            QCOMPARE(run.exitCode, 1);
            VERIFY_CONTAINS(run.err.trimmed().section('\n', -1), "spoilt.rondo");
            QCOMPARE(QDir(out).entryList({"cup.*", "league.*"}).size(), 2);
            VERIFY_CONTAINS(runCli(call).err, "0 written, 2 already up to date, 1 failed");
        }
    }

    void aCommandNeitherMergesMatchesNorOverwritesThem() {
        const QString folder = seasonFolder({{"a.csv", someEvents}, {"b.csv", someEvents}});
        const RunResult merged = runCli({"export", folder, "--out", scratchPath("all.csv")});
        QCOMPARE(merged.exitCode, 2);
        VERIFY_CONTAINS(merged.err, "2 matches");
        QCOMPARE(runCli({"export", folder, "--format", "csv", "--out", folder}).exitCode, 1);
        QCOMPARE(runCli({"export", folder + "/a.csv", "--out", folder + "/./a.csv"}).exitCode, 2);
        QCOMPARE(readFile(folder + "/a.csv", 1000), someEvents);
    }
};

RONDO_TEST(BatchTest)
#include "batch_test.moc"
