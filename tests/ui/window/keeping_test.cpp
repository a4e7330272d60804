#include "base/files.h"
#include "base/fingerprint.h"
#include "library/projects/stored_matches.h"
#include "media/sync/attach.h"
#include "tests/support/controls.h"
#include "tests/support/sample_match.h"
#include "tests/support/video/numbered_video.h"
#include "tests/ui/fresh_start.h"
#include "tests/ui/window/window_driver.h"
#include "ui/media/video/video_view.h"

#include <QMessageBox>

using namespace rondo;
using namespace rondo::test;

/// The open project and its videos survive what other programs and computers do to them.
class KeepingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> user_;
    QString path_;

    static QByteArray bytesOf(const QString& path) { return readFile(path, 16 << 20); }
    static qsizetype foulsIn(const Match& match) {
        return std::ranges::count(match.events, EventType::Foul, &Event::type);
    }

    static void overwrite(const QString& path, const QByteArray& bytes) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    void restartAndOpen() {
        user_.reset();
        user_ = std::make_unique<WindowDriver>();
        user_->drop({path_});
    }

    void labelAFoul() {
        user_->clickTab("Label");
        user_->press(Qt::Key_Right, Qt::ShiftModifier);
        user_->press(Qt::Key_F);
    }

    void accept(const QString& offer) {
        user_->click(offer);
        user_->settle();
    }

    QString openPath() const { return user_->workspace.document().path(); }
    bool isListed(const QString& path) const {
        return std::ranges::count(user_->workspace.library().entries(), QStringList(path), &LibraryEntry::paths) == 1;
    }
    int numberShown() const { return numberOn(user_->window.findChild<VideoView*>()->picture()); }

    /// Returns the video's path.
    QString writeFilmedProject(const QString& name) {
        QString video = NumberedVideo{100}.writeTo(QFileInfo(path_).dir().filePath(name));
        Match match = matchFromVideos({video});
        match.id = "filmed";
        writeProject(path_, match);
        return video;
    }

private slots:
    void init() {
        Match match{{.id = "kept", .periods = {{.span = {1, 0, 120 * oneSecond}}}}};
        match.codes.codes.push_back({.name = "Press", .type = EventType::Other, .key = "Shift+Q", .span = true});
        path_ = scratchPath("p.rondo");
        writeProject(path_, match);
    }

    void cleanup() {
        user_.reset();
        startAfresh();
        QDir(unnamedProjectFolder()).removeRecursively();
    }

    void anOverwriteIsNoticedWhileIdleAndSaveAsTakesTheNameBack() {
        const QByteArray older = bytesOf(path_);
        restartAndOpen();
        labelAFoul();
        overwrite(path_, older);
        QTRY_VERIFY(user_->message().contains("p (my version).rondo"));
        QVERIFY(isListed(openPath()) && foulsIn(readProject(openPath())) == 1);
        QCOMPARE(bytesOf(path_), older);

        answerFileDialog(path_);
        QTimer agreeToReplace;
        agreeToReplace.callOnTimeout([] {
            if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                question->button(QMessageBox::Yes)->click();
        });
        agreeToReplace.start(20);
        user_->press(Qt::Key_S, Qt::ControlModifier);
        user_->settle();
        QCOMPARE(openPath(), path_);
        QCOMPARE(foulsIn(readProject(path_)), 1);
        VERIFY_CONTAINS(user_->message(), "Saved as");
    }

    void quittingWritesADeletedProjectAgainAndSaysSo() {
        restartAndOpen();
        labelAFoul();
        QVERIFY(QFile::remove(path_));
        QVERIFY(user_->window.close());
        QCOMPARE(foulsIn(readProject(path_)), 1);
        QString told;
        for (QWidget* widget : QApplication::topLevelWidgets())
            if (const auto* box = qobject_cast<QMessageBox*>(widget); box && box->isVisible())
                told = box->text();
        VERIFY_CONTAINS(told, "written it again");
    }

    void theBannerGoesOnceSavingHasRecovered() {
        restartAndOpen();
        QVERIFY(QDir().mkdir(path_ + "-journal")); // so that SQLite cannot write
        labelAFoul();
        VERIFY_CONTAINS(user_->message(), "not on disk yet");
        QVERIFY(QDir().rmdir(path_ + "-journal"));
        labelAFoul();
        QCOMPARE(user_->message(), "");
        QCOMPARE(foulsIn(readProject(path_)), 2);
    }

    void aLockIsTakenOverWithTheEditsOfTheCopy() {
        writeFile(path_ + ".lock", "4711\nrondo\ncoach-laptop\nanother-machine\n\n");
        restartAndOpen();
        VERIFY_CONTAINS(user_->message(), "on coach-laptop, since");
        QVERIFY(!isListed(openPath()));
        labelAFoul();
        QVERIFY(isListed(openPath()));
        restartAndOpen();
        QCOMPARE(foulsIn(user_->match()), 1);
        accept("Take over");
        QCOMPARE(openPath(), path_);
        QCOMPARE(foulsIn(readProject(path_)), 1);
        QVERIFY(unnamedProjectsOf("kept").isEmpty() && user_->workspace.library().entries().size() == 1);

        writeFile(path_ + ".lock", "4712\nrondo\ncoach-laptop\nanother-machine\n\n");
        labelAFoul();
        VERIFY_CONTAINS(user_->message(), "taken over");
        const qsizetype fouls = foulsIn(user_->match());
        QVERIFY(fouls == 2 && foulsIn(readProject(path_)) == 1);
        accept("Take it back");
        QCOMPARE(foulsIn(readProject(path_)), 2);
    }

    void anUneditedCopyGivesWayOnTakingOver() {
        writeFile(path_ + ".lock", "4711\nrondo\ncoach-laptop\nanother-machine\n\n");
        const QByteArray before = bytesOf(path_);
        restartAndOpen();
        accept("Take over");
        QCOMPARE(openPath(), path_);
        QVERIFY(bytesOf(path_) == before && unnamedProjectsOf("kept").isEmpty());
    }

    void aDamagedProjectIsRecoveredAsANewFile() {
        writeProject(path_, sampleMatch());
        const QByteArray damaged = bytesOf(path_).replace("DROP TABLE", "drop table");
        overwrite(path_, damaged);
        restartAndOpen();
        QVERIFY(!user_->workspace.hasMatch());
        accept("Recover as a new file");
        VERIFY_CONTAINS(user_->message(), "1 of 3 events are lost");
        QVERIFY(openPath().endsWith("p (recovered).rondo") && isListed(openPath()));
        QCOMPARE(user_->match().events.size(), 2U);
        QCOMPARE(bytesOf(path_), damaged);
    }

    void aRunningSpanEndsAtThePlayhead_data() {
        QTest::addColumn<QString>("how");
        for (const char* how : {"quit", "close", "replace", "crash"})
            QTest::newRow(how) << how;
    }

    void aRunningSpanEndsAtThePlayhead() {
        QFETCH(QString, how);
        restartAndOpen();
        user_->clickTab("Label");
        user_->press(Qt::Key_Right, Qt::ShiftModifier);
        user_->press(Qt::Key_Q, Qt::ShiftModifier);
        user_->press(Qt::Key_Right, Qt::ShiftModifier);
        const Micros end = user_->now().time;
        const Event begun = user_->match().events.at(0);
        QVERIFY(!begun.endTime && begun.at.time < end);
        if (how == "replace")
            user_->drop({sourcePath("tests/fixtures/samples/plain/tracking.csv")});
        else if (how == "crash")
            QTRY_VERIFY_WITH_TIMEOUT(readProject(path_).events.at(0).endTime == end, 20'000);
        else
            user_->press(how == "quit" ? Qt::Key_Q : Qt::Key_W, Qt::ControlModifier);
        const Event span = readProject(path_).events.at(0);
        QVERIFY(span.at == begun.at && span.endTime == end);
    }

    void anotherVideoAtThePathIsNotPlayedUntilItIsAccepted() {
        const QString video = writeFilmedProject("match.mp4");
        restartAndOpen();
        QTRY_COMPARE(numberShown(), 0);
        NumberedVideo{100, "25", "-c:v libx264 -preset ultrafast -g 10"}.writeTo(video);
        QTest::qWait(1100); // the player looks at its file once a second
        user_->press(Qt::Key_Right);
        QTRY_VERIFY(shownText(user_->window).contains("Another video is in its place"));
        QCOMPARE(numberShown(), -1);
        accept("It is the same recording");
        QTRY_VERIFY(numberShown() >= 0);
        QCOMPARE(readProject(path_).videos.at(0).fingerprint, fingerprintOf(video));
    }

    void aRecordingThatGrewPlaysAndIsTakenInWhole() {
        const QString video = QFileInfo(path_).dir().filePath("live.ts");
        const QByteArray whole = bytesOf(NumberedVideo{300}.writeTo(video));
        constexpr int packetBytes = 188;
        overwrite(video, whole.first(whole.size() / 2 / packetBytes * packetBytes));
        Match match = matchFromVideos({video});
        match.id = "live";
        writeProject(path_, match);
        overwrite(video, whole);
        restartAndOpen();
        QTRY_COMPARE(numberShown(), 0);
        QVERIFY(user_->match().periods.at(0).span.end < 8 * oneSecond);
        accept("Use all of it");
        VERIFY_NEAR(toSeconds(user_->match().periods.at(0).span.end), 12, 0.2);
    }
};

RONDO_TEST(KeepingTest)
#include "keeping_test.moc"
