// Follows docs/first-match.md step by step. With RONDO_PICTURES set to a folder, it saves that page's pictures there.
#include "base/language.h"
#include "tests/ui/window/window_driver.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QTableView>

#include <memory>

using namespace rondo;
using namespace rondo::test;

class FirstMatchTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> user_;

    void takePicture(const QString& name) {
        user_->settle();
        const QString folder = qEnvironmentVariable("RONDO_PICTURES");
        if (folder.isEmpty())
            return;
        QTest::qWait(1500); // for the video's frame
        QVERIFY(user_->window.grab().save(QDir(folder).filePath(name + ".png")));
    }

    void pauseAt(Moment moment) {
        if (user_->workspace.playhead().playing())
            user_->press(Qt::Key_Space);
        user_->workspace.playhead().seek(moment);
    }

    Event lastShot() const {
        const auto& events = user_->match().events;
        return *std::find_if(events.rbegin(), events.rend(),
                             [](const Event& event) { return event.type == EventType::Shot; });
    }

    QTableView& list() { return user_->shown<QTableView>("Events"); }

private slots:
    void initTestCase() {
        installLanguage("en");
        user_ = std::make_unique<WindowDriver>();
    }

    void cleanupTestCase() { user_.reset(); }

    void opensTheDemo() {
        takePicture("start");
        user_->click("Open the demo");
        QTRY_VERIFY_WITH_TIMEOUT(user_->workspace.hasMatch(), 60'000);
        user_->settle();
        user_->click("Watch the tour");
        user_->press(Qt::Key_Down); // to the second clip
        takePicture("tour");
        user_->press(Qt::Key_Escape);
        QVERIFY(list().model()->rowCount() > 100);
        user_->workspace.select({lastShot().id});
        pauseAt(lastShot().at - oneSecond / 2);
        takePicture("match");
    }

    void findsTheLostPasses() {
        for (const char* choice : {"Pass", "North", "Lost"})
            user_->click(choice);
        user_->settle();
        QVERIFY(list().model()->rowCount() >= 3);
        user_->clickCell(list(), 1, 1);
        const Event pass = *user_->workspace.currentEvent();
        QVERIFY(pass.type == EventType::Pass && pass.team == Team::Home && pass.outcome == Outcome::Lost);
        pauseAt(pass.at);
        takePicture("filter");
    }

    void makesAPlaylist() {
        for (int row = 0; row < 3; ++row) {
            user_->clickCell(list(), row, 1);
            user_->press(Qt::Key_B, Qt::ControlModifier);
        }
        pauseAt(user_->workspace.currentEvent()->at);
        user_->clickTab("Playlists");
        QCOMPARE(user_->match().playlists.at(0).clips.size(), 3U);
        takePicture("playlist");
        user_->press(Qt::Key_Escape);
        user_->clickTab("Events");
        user_->click("Clear");
        user_->settle();
        QVERIFY(list().model()->rowCount() > 100);
    }

    void seesWhatStoodOut() {
        user_->clickTab("Analysis");
        takePicture("analysis");
        user_->click("Non-commercial use only");
        user_->clickTab("Shots");
        takePicture("shots");
        QVERIFY(user_->shown<QTableView>("Shots").model()->rowCount() > 0);
    }

    void tagsAShotAndTakesItBack() {
        user_->clickTab("Label");
        const std::vector<Event> before = user_->stated().events;
        pauseAt(lastShot().at - oneSecond * 3);
        user_->press(Qt::Key_S);
        user_->press(Qt::Key_F3);
        const Event shot = *user_->workspace.currentEvent();
        QVERIFY(shot.type == EventType::Shot && shot.outcome == Outcome::Saved);
        takePicture("label");
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user_->stated().events == before);
    }

    void laysOutTheBrief() {
        user_->clickTab("Report");
        user_->choose("Length", "Two-page brief");
        QTest::keyClicks(&user_->shown<QPlainTextEdit>("Coach's notes"), "Look up before the pass.");
        QTRY_COMPARE(user_->stated().reportNotes, "Look up before the pass.");
        takePicture("report");
    }
};

RONDO_TEST(FirstMatchTest)
#include "first_match_test.moc"
