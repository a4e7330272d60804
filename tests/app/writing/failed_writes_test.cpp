#include "base/files.h"
#include "tests/core/analysis/xg/made_up_shots.h"
#include "tests/support/full_disk.h"
#include "tests/support/test.h"

#include <QProcess>
#include <filesystem>

using namespace rondo;
using namespace rondo::test;

class FailedWritesTest : public QObject {
    Q_OBJECT
    QString demo_;
    QString shots_;

    QStringList wordsOf(const QString& call) const {
        return call.split(' ').replaceInStrings("DEMO", demo_).replaceInStrings("SHOTS", shots_);
    }

    /// Throws the last line of a failed command. Any exit code but 0 and 1 names no cause.
    static void runOrThrow(const QStringList& arguments) {
        const RunResult run = runCli(arguments);
        if (run.exitCode != 0)
            throw Error(run.exitCode == 1 ? run.err.trimmed().section('\n', -1)
                                          : run.err + QString("exit code %1").arg(run.exitCode));
    }

    /// Whether the process holds an MP4 file open, other than the demo's, which it only reads.
    static bool isEncoding(qint64 process) {
        // QDir lists no file that has no name.
        std::error_code gone;
        for (const auto& open : std::filesystem::directory_iterator("/proc/" + std::to_string(process) + "/fd", gone))
            if (QFile file(open.path()); open.is_regular_file(gone) &&
                                         std::filesystem::read_symlink(open, gone).filename() != "demo.mp4" &&
                                         file.open(QIODevice::ReadOnly) && file.read(8).endsWith("ftyp"))
                return true;
        return false;
    }

private slots:
    void initTestCase() {
        demo_ = scratchPath("demo");
        QCOMPARE(runCli(wordsOf("demo --minutes 0.5 --rate 10 --out DEMO")).exitCode, 0);
        QCOMPARE(runCli(wordsOf("demo --minutes 6 --rate 10 --no-video --out DEMO-long")).exitCode, 0);
        shots_ = writeShotSeason(scratchPath("shots"), 10);
    }

    void aFullDiskFailsTheCommandAndKeepsTheOldFiles_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("out");
        QTest::addColumn<int>("offsets"); // fewer for slow commands
        const auto row = [](const QString& call, const QString& out, int offsets) {
            QTest::newRow(qPrintable(call.section(' ', 0, 0) + ' ' + out)) << call << out << offsets;
        };
        for (const char* out : {"a.csv", "a.xml", "a.json", "a.spadl.csv", "a.jsonl", "a.tracking.csv"})
            row("export DEMO-long/demo.rondo", out, 12);
        row("convert DEMO/demo.rondo", "a.csv", 12);
        row("import DEMO/tracking.csv", "a.rondo", 12);
        row("detect DEMO/tracking.csv", "a.csv", 8);
        row("align DEMO/tracking.csv DEMO/gold.csv", "a.csv", 8);
        row("train DEMO-long/demo.rondo --adapt", "a.model", 2);
        row("xg train SHOTS --method logistic", "a.xg", 4);
        row("xg predict SHOTS", "a.csv", 8);
        row("report DEMO/demo.rondo --sections summary", "a.pdf", 4);
        row("frame DEMO/demo.mp4 --at 1", "a.png", 2);
        row("frame DEMO/demo.mp4 --at 1", "a.jpg", 2);
        row("clips DEMO/demo.rondo --set-piece kick_off --lead 0.2 --lag 0.2 --height 144 --no-sound", "a.mp4", 4);
        row("demo --minutes 0.5 --rate 10 --no-video", "demo", 2);
    }

    void aFullDiskFailsTheCommandAndKeepsTheOldFiles() {
#ifdef __SANITIZE_THREAD__
        QSKIP("TSan writes a file of its own before main(), and so ends the program on a full disk.");
#endif
        QFETCH(QString, call);
        QFETCH(QString, out);
        QFETCH(int, offsets);
        const QString path = scratchPath(out);
        const auto write = [&] { runOrThrow(wordsOf(call) << "--out" << path); };
        QCOMPARE(faultOnFullDisk(QFileInfo(path).path(), write, offsets), "");
    }

    void aSeasonWritesAgainWhatFailed() {
        const QString folder = scratchPath("season/");
        const QStringList call = wordsOf("export DEMO/demo.rondo DEMO-long/demo.rondo --format tracking --out")
                                 << folder;
        RunResult run;
        {
            const FileSizeLimit limit(QFileInfo(demo_ + "-long/tracking.csv").size() / 2);
            run = runCli(call);
        }
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "1 written, 0 already up to date, 1 failed");
        VERIFY_CONTAINS(run.err, "File too large");
        QCOMPARE(QDir(folder).entryList(QDir::Files | QDir::Hidden).size(), 1);
        VERIFY_CONTAINS(runCli(call).err, "1 written, 1 already up to date, 0 failed");
    }

    void aKilledCommandLeavesNothingBehind() {
        for (const char* call : {"clips DEMO/demo.rondo --type pass", "demo --minutes 5"}) {
            const QString out = scratchPath("out.mp4");
            QProcess program;
            program.start(programPath("rondo-cli"), wordsOf(call) << "--out" << out);
            QTRY_VERIFY_WITH_TIMEOUT(isEncoding(program.processId()), 120'000);
            program.kill();
            QVERIFY(program.waitForFinished());
            QStringList left = entriesBelow(QFileInfo(out).path());
            if (QFileInfo(out).isDir())
                left.removeAll("out.mp4");
            QCOMPARE(left, QStringList());
        }
    }

    void anAnswerThatCannotBePrintedIsAFailure() {
        for (const char* call : {"info DEMO/demo.rondo", "info DEMO/demo.rondo --json", "--help", "--version"}) {
            QProcess program;
            program.setStandardOutputFile("/dev/full");
            program.start(programPath("rondo-cli"), wordsOf(call));
            QVERIFY(program.waitForFinished(-1));
            QCOMPARE(program.exitCode(), 1);
            VERIFY_CONTAINS(program.readAllStandardError(), "standard output: No space left on device");
        }
    }
};

RONDO_TEST(FailedWritesTest)
#include "failed_writes_test.moc"
