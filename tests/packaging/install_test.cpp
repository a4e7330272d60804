#include "tests/support/test.h"

#include <QFile>

using namespace rondo;
using namespace rondo::test;

class InstallTest : public QObject {
    Q_OBJECT
private slots:
    void anInstalledRondoRunsFromItsPrefix() {
        const QString prefix = scratchPath("prefix");
        const RunResult install = runProgram(RONDO_CMAKE, {"--install", RONDO_BUILD_DIR, "--prefix", prefix});
        QVERIFY2(install.exitCode == 0, qPrintable(install.err));
        QVERIFY(QFile::exists(prefix + "/share/doc/rondo/packaging/credits.md"));
        VERIFY_CONTAINS(runProgram(prefix + "/bin/rondo-cli", {"report", "--help"}).out, "--out");
        // Only decoding loads the module in lib/rondo.
        const QString video = scratchPath("video.mp4");
        QCOMPARE(runProgram("ffmpeg", {"-f", "lavfi", "-i", "testsrc=d=1", "-pix_fmt", "yuv420p", video}).exitCode, 0);
        const RunResult frame =
            runProgram(prefix + "/bin/rondo-cli", {"frame", video, "--at", "0.5", "--out", scratchPath("frame.png")});
        QVERIFY2(frame.exitCode == 0, qPrintable(frame.err));
#ifdef Q_OS_LINUX
        for (const char* file : {"bin/rondo", "share/applications/rondo.desktop", "share/mime/packages/rondo.xml",
                                 "share/icons/hicolor/scalable/apps/rondo.svg", "share/man/man1/rondo-cli.1.gz",
                                 "share/metainfo/org.rondo.Rondo.metainfo.xml"})
            QVERIFY2(QFile::exists(prefix + '/' + file), file);
#endif
    }
};

RONDO_TEST(InstallTest)
#include "install_test.moc"
