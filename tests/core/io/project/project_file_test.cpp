#include "base/files.h"
#include "base/random.h"
#include "io/project/layout_file.h"
#include "io/project/project_file.h"
#include "io/project/project_writer.h"
#include "tests/support/sample_match.h"
#include "tests/support/test.h"

#include <QDir>
#include <QtEndian>

using namespace rondo;
using namespace rondo::test;

class ProjectFileTest : public QObject {
    Q_OBJECT

    static QString sampleProject() {
        QString path = scratchPath("match.rondo");
        writeProject(path, sampleMatch());
        return path;
    }

private slots:
    void everyFieldComesBack() { QVERIFY(sameMatch(readProject(sampleProject()), sampleMatch())); }

    void version1OpensWhole() {
        const QString copy =
            scratchFile("old.rondo", readFile(sourcePath("tests/fixtures/format1/sample.rondo"), 1 << 20));
        QVERIFY(sameMatch(readProject(copy), sampleMatch()));
    }

    void theSetupCanBeReadAlone() {
        const Match match = readProject(sampleProject(), {}, ProjectPart::Setup);
        QVERIFY(!match.tracking && match.events.empty());
        QVERIFY(MatchSetup(match) == MatchSetup(sampleMatch()));
    }

    void aNewerProjectIsRefusedAndUntouched() {
        constexpr int userVersionOffset = 60;
        QByteArray bytes = readFile(sampleProject(), 1 << 20);
        qToBigEndian<qint32>(99, bytes.data() + userVersionOffset);
        const QString path = scratchFile("new.rondo", bytes);
        VERIFY_CONTAINS(errorOf([&] { readProject(path); }), "new.rondo: this project was saved by a newer Rondo");
        QCOMPARE(readFile(path, 1 << 20), bytes);
    }

    void damageIsNeverReadAsAnotherMatch() {
        const QByteArray whole = readFile(sampleProject(), 1 << 20);
        const Match expected = sampleMatch();
        Random random(1);
        int refused = 0;
        for (int trial = 0; trial < 400; ++trial) {
            QByteArray bytes = whole;
            const auto at = qsizetype(random.index(std::size_t(bytes.size())));
            if (trial % 10 == 0)
                bytes.truncate(at);
            else if (bytes[at] != 0)
                bytes[at] = char(bytes[at] ^ (1 << random.index(8)));
            else if (trial-- > 0)
                continue; // unused room in a page
            const QString path = scratchFile("damaged.rondo", bytes);
            bool same = true;
            const QString error = errorOf([&] { same = sameMatch(readProject(path), expected); });
            QVERIFY2(same, qPrintable(QString::number(at)));
            QVERIFY(error.isEmpty() || error.startsWith(path));
            QCOMPARE(readFile(path, 1 << 20), bytes);
            refused += !error.isEmpty();
        }
        QVERIFY(refused > 200);
    }

    void anOpenProjectIsNotReplaced() {
        const QString path = sampleProject();
        const ProjectLock lock(path);
        VERIFY_CONTAINS(errorOf([&] { writeProject(path, Match()); }), "open in another Rondo window");
        VERIFY_CONTAINS(errorOf([&] { deleteProject(path); }), "open in another Rondo window");
        QVERIFY(sameMatch(readProject(path), sampleMatch()));
    }

    void aCancelledWriteLeavesTheOldProjectAlone() {
        const QString path = sampleProject();
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeProject(path, Match(), Progress(stop.get_token(), {})));
        QVERIFY(sameMatch(readProject(path), sampleMatch()));
        QCOMPARE(QFileInfo(path).dir().entryList(QDir::Files), QStringList{"match.rondo"});
    }

    void aVideoMovesWithItsProject() {
        Match match = sampleMatch();
        match.videos[0].path = scratchFile("half.mp4", "video");
        const QString folder = QFileInfo(match.videos[0].path).path();
        writeProject(folder + "/match.rondo", match);
        QVERIFY(QDir().rename(folder, folder + "-moved"));
        QCOMPARE(readProject(folder + "-moved/match.rondo").videos[0].path,
                 QFileInfo(folder + "-moved/half.mp4").canonicalFilePath());
    }

    void anImportedMatchNeedsItsFilesNoMore() {
        const QString tracking =
            scratchFile("t.csv", "period,time,team,player,x,y\n1,0,home,7,1,2\n1,0.04,home,7,1.25,2\n");
        const QString events = scratchFile("e.csv", "period,time,type,team,player\n1,0.04,pass,home,7\n");
        const QString project = scratchPath("match.rondo");
        QCOMPARE(runCli({"import", events, tracking, "--out", project}).exitCode, 0);
        QVERIFY(QFile::remove(tracking) && QFile::remove(events));
        const RunResult again = runCli({"import", events, tracking, "--out", project});
        QCOMPARE(again.exitCode, 1);
        VERIFY_CONTAINS(again.err, "e.csv");

        const Match match = readProject(project);
        QVERIFY(match.tracks(1)->find({Team::Home, "7"})->at(1) == Point({1.25, 2}));
        QCOMPARE(match.events.size(), 1U);
    }

    void layoutsComeBack() {
        const QString path = scratchPath("codes.json");
        writeLayout(path, sampleMatch().codes);
        QVERIFY(readLayout(path) == sampleMatch().codes);
        VERIFY_CONTAINS(errorOf([] { readLayout(scratchFile("a.json", "{\n\"codes\": [,]}")); }), "a.json, line 2");
        VERIFY_CONTAINS(errorOf([] { readLayout(scratchFile("a.json", "{}")); }), "not a Rondo code layout");
    }
};

RONDO_TEST(ProjectFileTest)
#include "project_file_test.moc"
