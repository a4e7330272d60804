#include "base/draft.h"
#include "base/files.h"
#include "tests/support/full_disk.h"
#include "tests/support/test.h"

#include <QDir>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace rondo;
using namespace rondo::test;

class DraftTest : public QObject {
    Q_OBJECT

    static QString folderOf(const QString& path) { return QFileInfo(path).path(); }

    static void killWhileWriting(const QString& path, Draft::Naming naming) {
        const pid_t child = fork();
        if (child == 0) {
            Draft draft(path, naming);
            draft.write("half");
            raise(SIGKILL);
        }
        waitpid(child, nullptr, 0);
    }

private slots:
    void aFullDiskIsNoticedAtEveryOffsetInPiecesOfAnySize() {
        for (const int piece : {1, 100, 4096, 16'384, 16'385, 50'000}) {
            const QString path = scratchPath("out");
            const auto write = [&](QIODevice& file) {
                for (int written = 0; written < std::min(50'000, 300 * piece); written += piece)
                    file.write(QByteArray(piece, 'x'));
            };
            QCOMPARE(faultOnFullDisk(
                         folderOf(path), [&] { writeFile(path, write); }, 100),
                     "");
        }
    }

    void roomThatComesBackLeavesNoHoleInTheFile() {
        const QString path = scratchFile("out", "old");
        const auto write = [](QIODevice& file) {
            {
                const FileSizeLimit limit(2);
                file.write("first");
            }
            file.write("second");
        };
        VERIFY_CONTAINS(errorOf([&] { writeFile(path, write); }), "out: cannot write: File too large");
        QCOMPARE(readFile(path, 99), "old");
    }

    void aSetIsReplacedWholeOrNotAtAll() {
        const QString folder = folderOf(scratchPath("a"));
        const auto write = [&] {
            DraftSet files;
            for (const int size : {10, 3000, 200})
                files.add(folder + '/' + QString::number(size)).device().write(QByteArray(size, 'x'));
            files.publish();
        };
        QCOMPARE(faultOnFullDisk(folder, write), "");
    }

    void aSetHoldsMoreFilesThanAShellUsuallyAllows() {
        rlimit openFiles{};
        getrlimit(RLIMIT_NOFILE, &openFiles);
        openFiles.rlim_cur = 32;
        setrlimit(RLIMIT_NOFILE, &openFiles);
        prepareForWriting();
        const QString folder = folderOf(scratchPath("a"));
        DraftSet files;
        for (int number = 0; number < 50; ++number)
            files.add(folder + '/' + QString::number(number));
        files.publish();
        QCOMPARE(entriesBelow(folder).size(), 50);
    }

    void theNextWriteRemovesOnlyTheDraftsOfDeadPrograms() {
        const QString path = scratchPath("out");
        const QDir folder(folderOf(path));
        killWhileWriting(path, Draft::Naming::None);
        killWhileWriting(path, Draft::Naming::Hidden);
        const QStringList left = entriesBelow(folder.path());
        QCOMPARE(left.size(), 1);

        const QString computer = left[0].section('-', 1, 1);
        QStringList kept{QString(".rondo-%1-%2-1.part").arg(computer).arg(getpid()), ".rondo-notes", "out",
                         QString(left[0]).replace(computer, "00000000")};
        const QString forgotten = ".rondo-00000000-1-2.part";
        for (const QString& name : kept + QStringList{forgotten, left[0] + "-journal"}) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly));
            if (name == forgotten || name == ".rondo-notes")
                QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-3), QFile::FileModificationTime));
        }
        writeFile(path, "new");
        kept.sort();
        QCOMPARE(entriesBelow(folder.path()), kept);
    }

    void aDraftCanBeFilledThroughItsLocation() {
        for (const Draft::Naming naming : {Draft::Naming::None, Draft::Naming::Hidden}) {
            const QString path = scratchFile("out", "old");
            Draft draft(path, naming);
            QCOMPARE(runProgram("cp", {scratchFile("in", "new"), draft.location()}).exitCode, 0);
            QCOMPARE(readFile(path, 99), "old");
            draft.publish();
            QCOMPARE(readFile(path, 99), "new");
            QCOMPARE(entriesBelow(folderOf(path)), QStringList{"out"});
        }
    }

    void linksAndPermissionsAreKept() {
        const QString path = scratchPath("out");
        const QString link = scratchPath("link");
        QVERIFY(QFile::link(QDir(folderOf(link)).relativeFilePath(path), link));
        const mode_t usualMask = umask(022);
        writeFile(link, "first");
        umask(usualMask);
        QVERIFY(QFile::permissions(path).testFlag(QFile::ReadOther));
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        writeFile(link, "second");
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(readFile(path, 99), "second");
        QVERIFY(!QFile::permissions(path).testFlag(QFile::ReadOther));
    }

    void whatIsNoFileIsNotReplaced() {
        const QString pipe = scratchPath("pipe");
        QCOMPARE(mkfifo(QFile::encodeName(pipe), 0600), 0);
        const QString loop = scratchPath("loop");
        QVERIFY(QFile::link(loop, loop));
        for (const QString& path : {pipe, loop})
            VERIFY_CONTAINS(errorOf([&] { writeFile(path, "new"); }), "not an ordinary file");
        VERIFY_CONTAINS(errorOf([&] { writeFile(folderOf(pipe), "new"); }), "it is a folder");
        VERIFY_CONTAINS(errorOf([&] { writeFile(scratchPath("no/file"), "new"); }), "No such file or directory");
    }
};

RONDO_TEST(DraftTest)
#include "draft_test.moc"
