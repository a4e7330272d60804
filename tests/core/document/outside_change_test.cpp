#include "base/files.h"
#include "document/open_request.h"
#include "document/workspace.h"
#include "library/projects/earlier_work.h"
#include "library/projects/working_copy.h"
#include "tests/support/sample_match.h"
#include "tests/support/test.h"

#include <QDir>

#include <filesystem>

using namespace rondo;
using namespace rondo::test;

/// Other programs and other computers meddle with the open project.
class OutsideChangeTest : public QObject {
    Q_OBJECT

    QString path_;
    std::unique_ptr<Document> document_;
    QStringList told_;

    static QByteArray bytesOf(const QString& path) { return readFile(path, 1 << 20); }

    static void overwrite(const QString& path, const QByteArray& bytes) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    StoredMatch open() {
        document_ = std::make_unique<Document>();
        StoredMatch stored = openStored(path_, {});
        document_->reset(stored.match, stored.makeWriter());
        connect(document_.get(), &Document::rescued, this, [this](const Rescue& rescue) { told_ << rescue.message; });
        stored.lock.reset();
        return stored;
    }

    void write(const QString& notes) {
        document_->edit("notes", [&](Match& match) { match.reportNotes = notes; });
    }

    void lockFromAnotherComputer() const {
        writeFile(path_ + ".lock", "4711\nrondo\ncoach-laptop\nanother-machine\n\n");
    }

    QString latestWork() const {
        return EarlierWork({path_, document_->path()}, {path_}, {}).ofMatch(sampleMatch().id);
    }

    TakeOver takeOver() const { return takeOverProject(path_, document_->path(), document_->stated(), {}); }

private slots:
    void init() {
        path_ = scratchPath("p.rondo");
        writeProject(path_, sampleMatch());
        told_.clear();
    }

    void cleanup() {
        document_.reset();
        QDir(unnamedProjectFolder()).removeRecursively();
    }

    void bothVersionsAreKept_data() {
        QTest::addColumn<QString>("how");
        QTest::addColumn<QString>("when");
        for (const char* how : {"overwritten", "renamed", "dated ahead", "cut off", "deleted", "moved", "removed"})
            for (const char* when : {"edit", "close"})
                QTest::addRow("%s, %s", how, when) << how << when;
        QTest::addRow("overwritten, idle") << "overwritten"
                                           << "idle";
    }

    void bothVersionsAreKept() {
        QFETCH(QString, how);
        QFETCH(QString, when);
        QByteArray theirs = bytesOf(path_);
        const QString folder = QFileInfo(path_).path();
        open();
        write("ours");
        if (how == "cut off")
            theirs.chop(5000);
        if (how == "renamed")
            writeFile(path_, theirs);
        else if (how == "deleted")
            QVERIFY(QFile::remove(path_) && QFile::remove(path_ + ".lock"));
        else if (how == "moved")
            QVERIFY(QDir().rename(folder, folder + "-moved"));
        else if (how == "removed")
            QVERIFY(QDir(folder).removeRecursively());
        else
            overwrite(path_, theirs);
        if (QFile file(path_); how == "dated ahead" && file.open(QIODevice::ReadWrite))
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(1), QFile::FileModificationTime));

        if (when == "edit")
            write("ours, again");
        else if (when == "close")
            document_->save();
        QTRY_COMPARE(told_.size(), 1);
        QCOMPARE(document_->saveError(), "");
        QVERIFY(sameMatch(readProject(document_->path()), *document_->stated()));
        write("ours, later");
        QCOMPARE(readProject(document_->path()).reportNotes, "ours, later");
        QCOMPARE(latestWork(), document_->path());
        QCOMPARE(told_.size(), 1);
        if (how == "deleted") {
            QCOMPARE(document_->path(), path_);
            QVERIFY_THROWS_EXCEPTION(ProjectInUse, deleteProject(path_));
        } else if (how == "moved" || how == "removed") {
            QVERIFY(isUnnamedProject(document_->path()) && !QDir(folder).exists());
        } else {
            QCOMPARE(document_->path(), folder + "/p (my version).rondo");
            QCOMPARE(bytesOf(path_), theirs);
        }
    }

    void anotherEditOfTheSameSizeAndDateIsNoticed() {
        const QString theirs = scratchFile("theirs.rondo", bytesOf(path_));
        auto edited = std::make_shared<Match>(sampleMatch());
        edited->reportNotes = "them";
        openStored(theirs, {}).makeWriter()->save(edited);
        open();
        write("ours");
        const auto date = std::filesystem::last_write_time(path_.toStdString());
        QTest::qSleep(20); // the clock of file dates ticks every few milliseconds
        overwrite(path_, bytesOf(theirs));
        std::filesystem::last_write_time(path_.toStdString(), date);
        document_->save();
        QCOMPARE(readProject(path_).reportNotes, "them");
        QCOMPARE(readProject(document_->path()).reportNotes, "ours");
    }

    void theSameContentPutBackIsNoChange() {
        open();
        write("ours");
        writeFile(path_, bytesOf(path_));
        write("ours, again");
        QVERIFY(told_.isEmpty());
        QCOMPARE(readProject(path_).reportNotes, "ours, again");
    }

    void lookingAtAProjectDoesNotWriteIt() {
        const QByteArray old = bytesOf(sourcePath("tests/fixtures/format1/sample.rondo"));
        overwrite(path_, old);
        open();
        document_->save();
        QCOMPARE(bytesOf(path_), old);
    }

    void aLockedProjectHasOneCopyWhichCountsOnceEdited() {
        lockFromAnotherComputer();
        const StoredMatch first = open();
        QVERIFY(first.mayTakeOver);
        VERIFY_CONTAINS(first.problem, "on coach-laptop, since " + QDate::currentDate().toString("yyyy-"));
        document_->save();
        QCOMPARE(latestWork(), path_);
        open();
        write("in the copy");
        QCOMPARE(latestWork(), document_->path());
        QCOMPARE(open().match->reportNotes, "in the copy");
        QCOMPARE(unnamedProjectsOf(sampleMatch().id).size(), 1);
        const StoredMatch again = openStored(path_, {}, {.openProject = document_->path()});
        QVERIFY(!again.match && again.mayTakeOver);
        QCOMPARE(openStored(path_, {}).match->reportNotes, "in the copy"); // in a third window
        QVERIFY(sameMatch(readProject(path_), sampleMatch()));

        const QString copy = document_->path();
        QVERIFY(QFile::remove(path_ + ".lock"));
        QCOMPARE(open().editedCopy, copy);
    }

    void takingOverKeepsTheEditsOfBothSides_data() {
        QTest::addColumn<bool>("weEdit");
        QTest::addColumn<bool>("theyEdit");
        for (int row = 0; row < 4; ++row)
            QTest::addRow("%d", row) << bool(row & 1) << bool(row & 2);
    }

    void takingOverKeepsTheEditsOfBothSides() {
        QFETCH(bool, weEdit);
        QFETCH(bool, theyEdit);
        Document theirs;
        {
            const StoredMatch stored = openStored(path_, {});
            theirs.reset(stored.match, stored.makeWriter());
        }
        open();
        if (weEdit)
            write("ours");
        if (theyEdit)
            theirs.edit("title", [](Match& match) { match.title = "theirs"; });
        const TakeOver taken = takeOver();
        QCOMPARE(readProject(path_).reportNotes, weEdit ? "ours" : "");
        QCOMPARE(taken.setAside.isEmpty(), !(weEdit && theyEdit));
        if (theyEdit)
            QCOMPARE(readProject(weEdit ? taken.setAside : path_).title, "theirs");

        const QByteArray before = bytesOf(path_);
        theirs.edit("date", [](Match& match) { match.date = "2030-01-01"; });
        QCOMPARE(bytesOf(path_), before);
        QVERIFY(sameMatch(readProject(theirs.path()), *theirs.stated()));
        QVERIFY(QFile::exists(path_ + ".lock") && !taken.stored.lock->isTakenOver());
        QCOMPARE(editedCopyOf(path_, sampleMatch().id), theirs.path());
    }

    void aWindowThatOnlyLookedDoesNotOutrankWhoTookOver() {
        open();
        lockFromAnotherComputer();
        document_->save();
        VERIFY_CONTAINS(told_.value(0), "taken over by another Rondo window on coach-laptop");
        QCOMPARE(latestWork(), path_);
    }

    void damagedWorkIsNamedWhenItsFilesAreOpened() {
        const QString events = scratchFile("events.csv", "period,time,type,team,player\n1,2.0,pass,home,7\n");
        const QString project = openRequest({{events}}, {}).stored.path;
        QVERIFY(openRequest({{events}}, {}).damagedProject.isEmpty());
        const QByteArray sound = bytesOf(project);
        for (const char* key : {"\"competition\"", "\"player\""}) { // of the setup, and of an event
            QDir(unnamedProjectFolder()).removeRecursively();
            QDir().mkpath(unnamedProjectFolder());
            overwrite(project, QByteArray(sound).replace(key, QByteArray(key).toUpper()));
            QCOMPARE(openRequest({{events}}, {}).damagedProject, project);
        }
        QDir(unnamedProjectFolder()).removeRecursively();
        overwrite(path_, QByteArray(sound).replace("\"competition\"", "\"COMPETITION\""));
        QCOMPARE(openRequest({.paths = {events}, .libraryProjects = {path_}}, {}).damagedProject, path_);
    }
};

RONDO_TEST(OutsideChangeTest)
#include "outside_change_test.moc"
