#include "base/random.h"
#include "document/document.h"
#include "library/projects/stored_matches.h"
#include "tests/support/sample_match.h"
#include "tests/support/test.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QThread>

#ifdef __linux__
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace rondo;
using namespace rondo::test;

class DurabilityTest : public QObject {
    Q_OBJECT

    /// Edit number N sets the title to N, and gives it to three events as their note.
    static void makeNextEdit(Document& document) {
        document.edit("count", [](Match& match) {
            match.title = QString::number(match.title.toInt() + 1);
            for (Event& event : match.events)
                event.note = match.title;
        });
    }

    /// What the killed process does.
    [[noreturn]] static void editForever(const QString& path) {
        const StoredMatch stored = openStored(path, {});
        Document document;
        document.reset(stored.match, stored.makeWriter());
        while (true) {
            makeNextEdit(document);
            std::fprintf(stderr, "saved %d\n", document.saveError().isEmpty() ? document.match()->title.toInt() : -1);
        }
    }

private slots:
    void everyConfirmedEditSurvivesAKill() {
        if (const QString victim = qEnvironmentVariable("RONDO_TEST_VICTIM"); !victim.isEmpty())
            editForever(victim);
        const QString path = scratchPath("match.rondo");
        writeProject(path, sampleMatch());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("RONDO_TEST_VICTIM", path);
        environment.insert("TMPDIR", QFileInfo(path).path());
        Random random(3);
        for (int kill = 0; kill < 200; ++kill) {
            QProcess editor;
            editor.setProcessEnvironment(environment);
            editor.setReadChannel(QProcess::StandardError);
            editor.start(QCoreApplication::applicationFilePath(), {"durability_test", QTest::currentTestFunction()});
            while (!editor.peek(1 << 16).contains("saved"))
                QVERIFY(editor.waitForReadyRead());
            QThread::usleep(random.index(8000));
            editor.kill();
            QVERIFY(editor.waitForFinished());
            const int confirmed = editor.readAll().trimmed().split(' ').last().toInt();
            QVERIFY(confirmed > kill);

            const Match match = readProject(path);
            QVERIFY(match.title.toInt() == confirmed || match.title.toInt() == confirmed + 1);
            QCOMPARE(std::ranges::count(match.events, match.title, &Event::note), 3);
            QCOMPARE(match.tracking->periods.size(), 2U);
        }
    }

#ifdef __linux__
    void aFullDiskLosesNothing() {
        const StoredMatch stored = storeUnnamed(sampleMatch(), {});
        Document document;
        document.reset(stored.match, stored.makeWriter());
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit full{rlim_t(QFileInfo(stored.path).size()), usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &full);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            document.edit("long note", [](Match& match) { match.events[0].note.fill('x', 100'000); });
        }
        VERIFY_CONTAINS(document.saveError(), "the disk is full");
        QCOMPARE(document.match()->events[0].note.size(), 100'000);
        QVERIFY(sameMatch(readProject(stored.path), sampleMatch()));

        document.edit("rename", [](Match& match) { match.title = "Room again"; });
        QCOMPARE(document.saveError(), "");
        QVERIFY(sameMatch(readProject(stored.path), *document.stated()));
    }

    void aReadOnlyProjectOpensAsACopy() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("match.rondo");
        writeProject(path, sampleMatch());
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
        QFile::setPermissions(folder.path(), QFile::Permissions(0x7777));
        const QByteArray usualHome = qgetenv("XDG_DATA_HOME");
        qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
        // Permissions do not bind the superuser.
        constexpr uid_t nobody = 65534;
        const bool isRoot = geteuid() == 0;
        QVERIFY(!isRoot || setresuid(nobody, nobody, 0) == 0);
        const auto restore = qScopeGuard([&] {
            qputenv("XDG_DATA_HOME", usualHome);
            QVERIFY(!isRoot || setresuid(0, 0, 0) == 0);
        });

        const StoredMatch stored = openStored(path, {});
        VERIFY_CONTAINS(stored.problem, "read-only. You are working on a copy");
        QVERIFY(isUnnamedProject(stored.path));
        QVERIFY(sameMatch(*stored.match, sampleMatch()));
    }
#endif
};

RONDO_TEST(DurabilityTest)
#include "durability_test.moc"
