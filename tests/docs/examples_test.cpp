#include "tests/core/io/opendata/mirror_server.h"
#include "tests/docs/manual.h"

using namespace rondo;
using namespace rondo::test;

/// Runs the sh blocks of each page, in order, in a folder that holds `demo/` and `data`, a link to the shared data.
/// Commands that install, build or open the window are left to packaging/prove-package.
class ExamplesTest : public QObject {
    Q_OBJECT

    QString demo_ = scratchPath("demo");

    QString folderWithDemo() const {
        const QDir folder(scratchPath("page"));
        folder.mkpath("demo");
        for (const QFileInfo& file : QDir(demo_).entryInfoList(QDir::Files))
            QFile::copy(file.filePath(), folder.filePath("demo/" + file.fileName()));
        QFile::link(sharedPath("data"), folder.filePath("data"));
        return folder.path();
    }

private slots:
    void initTestCase() {
        qputenv("PATH", programPath(".").toLocal8Bit() + ':' + qgetenv("PATH"));
        QCOMPARE(runCli({"demo", "--out", demo_}).exitCode, 0);
    }

    void everyCommandRuns_data() {
        addPageRows();
        const QString released = sourcePath("tests/fixtures/format1/examples.md");
        for (const QString& page : QString::fromUtf8(readFile(released, 1 << 20)).split("\n## ").mid(1))
            QTest::addRow("0.1.0 %s", qPrintable(page.section('\n', 0, 0))) << released << page;
    }

    void everyCommandRuns() {
        QFETCH(QString, text);
        static const QRegularExpression runnable("^(build/bin/)?(rondo-cli|mkdir|cp|tar|head|cat|printf) ");
        const QStringList lines = fencedLines("sh", text).filter(runnable);
        if (lines.join(' ').contains(" data/"))
            REQUIRE_SHARED_DATA();
        MirrorServer server;
        serveStatsBomb(server);
        const QString folder = folderWithDemo();
        for (QString line : lines) {
            if (line == "rondo-cli demo --out demo") // it has run, above
                continue;
            const RunResult run = runProgram("sh", {"-ec", "cd \"$0\"; " + line.remove("build/bin/"), folder});
            QVERIFY2(run.exitCode == 0, qPrintable(line + '\n' + run.err));
        }
    }
};

RONDO_TEST(ExamplesTest)
#include "examples_test.moc"
