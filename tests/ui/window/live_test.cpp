#include "match/live_clock.h"
#include "tests/support/video/numbered_video.h"
#include "tests/ui/fresh_start.h"
#include "tests/ui/window/window_driver.h"
#include "ui/media/video/video_view.h"

using namespace rondo;
using namespace rondo::test;

class LiveTest : public QObject {
    Q_OBJECT
    static constexpr int patienceMs = 60'000;
    std::unique_ptr<WindowDriver> user_;

    /// As if that much of the day had gone by.
    void letPass(int seconds) {
        user_->workspace.document().amend([&](Match& match) {
            for (ClockRun& run : match.clockRuns)
                run.started -= seconds * oneSecond;
        });
    }

    int frameShown() const { return numberOn(user_->window.findChild<VideoView*>()->picture()); }

private slots:
    void cleanup() {
        user_.reset();
        startAfresh();
    }

    void tagsAgainstTheClockAndSyncsTheVideoAfterwards() {
        user_ = std::make_unique<WindowDriver>();
        user_->click("Tag live");
        user_->settle();
        user_->click("Kick off: First half");
        user_->type("q");
        letPass(20);
        user_->press(Qt::Key_Space); // a paused playhead does not stop the match
        user_->type("g");
        const Moment goal = user_->workspace.currentEvent()->at;
        QVERIFY(goal.time >= 20 * oneSecond && goal.time < 30 * oneSecond && user_->workspace.playhead().playing());

        // The clock runs on while Rondo is closed.
        const QString project = user_->workspace.document().path();
        user_ = std::make_unique<WindowDriver>();
        user_->drop({project});
        user_->press(Qt::Key_3, Qt::ControlModifier);
        QTRY_VERIFY(user_->now() > goal);
        user_->type("w");
        letPass(10);
        user_->press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(user_->match().events.back().endTime == user_->match().periods[0].span.end - 1);
        letPass(30);
        user_->click("Kick off: Second half");
        letPass(5);
        user_->press(Qt::Key_G, Qt::ShiftModifier);
        user_->click("Stop the clock");
        QVERIFY(user_->match().score.goals == std::to_array({1, 1}) && user_->match().events.back().at.period == 2);

        const std::vector<Event> tagged = user_->stated().events;
        user_->drop({NumberedVideo{1500, "5"}.writeTo(scratchPath("match.mp4"))});
        user_->click("Add to this match");
        QTRY_COMPARE_WITH_TIMEOUT(frameShown(), 0, patienceMs);
        user_->press(Qt::Key_PageDown);
        QTRY_COMPARE_WITH_TIMEOUT(frameShown(), 50, patienceMs);
        user_->press(Qt::Key_Return);
        // The second kick-off is proposed from the time of day.
        const Micros second = 10 * oneSecond + *timeSinceKickOffBefore(user_->match(), 2);
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(frameShown() - 5 * toSeconds(second)) <= 1, patienceMs);
        user_->press(Qt::Key_Return);
        QVERIFY(user_->stated().events == tagged && user_->match().videos[0].sync.covers(2));
        QCOMPARE(findInVideos(user_->match().videos, goal)->time, goal.time + 10 * oneSecond);
    }
};

RONDO_TEST(LiveTest)
#include "live_test.moc"
