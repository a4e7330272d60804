#include "io/write/tracking_csv.h"
#include "tests/support/made_up_events.h"
#include "tests/support/video/numbered_video.h"
#include "tests/ui/fresh_start.h"
#include "tests/ui/window/window_driver.h"
#include "ui/media/video/video_view.h"
#include "ui/models/detector/detector_models.h"

#include <QAbstractButton>
#include <QTableView>

using namespace rondo;
using namespace rondo::test;

/// The analyst's whole job, by keys, clicks and drops alone. Each step goes on from the one before.
class AnalystJobTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 60'000;
    static constexpr int kickOffFrame = 274;
    static constexpr Moment labelledUntil{1, 60 * oneSecond};
    Match truth_;
    std::unique_ptr<WindowDriver> user_;

    int frameShown() const {
        const auto* view = user_->window.findChild<VideoView*>();
        return view->isVisible() ? numberOn(view->picture()) : -1;
    }

    std::vector<Event> labels() const {
        std::vector<Event> events = user_->match().events;
        std::erase_if(events, [](const Event& event) { return event.source != Source::Labelled; });
        return events;
    }

    /// Goes from touch to touch, and presses the code where one is the true event. False where none is.
    bool label(const Event& wanted) {
        constexpr Micros near = 3 * oneSecond / 10;
        for (int touch = 0; touch < 20 && user_->now() < wanted.at - near; ++touch)
            user_->press(Qt::Key_Period);
        if (std::abs(user_->now().time - wanted.at.time) > near)
            return false;
        const QKeyCombination key = QKeySequence(user_->match().codes.find(wanted)->key)[0];
        user_->press(key.key(), key.keyboardModifiers());
        return true;
    }

private slots:
    void initTestCase() {
        truth_ = simulatedMinutes(2);
        user_ = std::make_unique<WindowDriver>();
    }

    void cleanupTestCase() {
        user_.reset();
        startAfresh();
    }

    void opensTracking() {
        const QString path = scratchPath("tracking.csv");
        writeTrackingCsv(path, *truth_.tracking, {});
        user_->drop({path});
        QVERIFY(user_->match().tracking && labels().empty());
    }

    void attachesVideoAndMarksTheKickOff() {
        user_->drop({NumberedVideo{3400}.writeTo(scratchPath("match.mp4"))});
        user_->click("Add to this match");
        QTRY_COMPARE_WITH_TIMEOUT(frameShown(), 0, patienceMs);
        const Moment kickOff = user_->now();
        VERIFY_NEAR(toSeconds(kickOff.time), toSeconds(truth_.events.front().at.time), 0.3);
        user_->press(Qt::Key_PageDown);
        user_->press(Qt::Key_Right, Qt::ShiftModifier);
        user_->press(Qt::Key_Left);
        user_->press(Qt::Key_Left);
        QTRY_COMPARE_WITH_TIMEOUT(frameShown(), kickOffFrame - 1, patienceMs);
        user_->press(Qt::Key_Return);
        user_->click("Nudge the point to the video's next frame");
        QVERIFY(user_->now() == kickOff);
        user_->press(Qt::Key_Right, Qt::ShiftModifier);
        QTRY_COMPARE_WITH_TIMEOUT(frameShown(), kickOffFrame + 5 * 25, patienceMs);
    }

    void labelsAMinuteWithOneKeyForEachEvent() {
        user_->clickTab("Label");
        user_->press(Qt::Key_Home);
        user_->press(Qt::Key_BracketLeft);
        int wanted = 0;
        int right = 0;
        for (const Event& event : truth_.events) {
            if (event.at >= labelledUntil || event.player.isEmpty() || !user_->match().codes.find(event))
                continue;
            ++wanted;
            if (!label(event))
                continue;
            const Event& made = *user_->workspace.currentEvent();
            QVERIFY(made.type == event.type && made.source == Source::Labelled);
            right += made.playerKey() == event.playerKey() && distance(made.place, event.place) < 3;
        }
        QVERIFY2(wanted >= 15 && right >= wanted * 3 / 4, qPrintable(QString("%1 of %2").arg(right).arg(wanted)));
    }

    void correctsAndUndoes() {
        const std::vector<Event> before = labels();
        const Event made = *user_->workspace.currentEvent();
        const Team other = made.team == Team::Home ? Team::Away : Team::Home;
        user_->press(other == Team::Home ? Qt::Key_H : Qt::Key_A);
        const QString number = user_->workspace.currentEvent()->player == "1" ? "2" : "1"; // not the one it has
        user_->type(number);
        QVERIFY(user_->workspace.currentEvent()->playerKey() == PlayerKey({other, number}));
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        user_->click("Undo");
        QVERIFY(labels() == before);

        user_->press(Qt::Key_Right, Qt::ControlModifier);
        const Micros later = user_->workspace.currentEvent()->at.time - made.at.time;
        QVERIFY(later > 0 && later <= oneSecond / 25);
    }

    void marksTheMinuteAsFullyLabelled() {
        user_->press(Qt::Key_Home);
        user_->press(Qt::Key_PageDown);
        user_->press(Qt::Key_BracketRight);
        QVERIFY(user_->match().labelled == Stretches({{1, 0, labelledUntil.time}}));
    }

    void reopensItWithoutEverHavingSaved() {
        const Match before = user_->match();
        const QString project = user_->workspace.document().path();
        user_.reset();
        user_ = std::make_unique<WindowDriver>();
        user_->settle();
        user_->clickCell(user_->shown<QTableView>("Your matches"), 0, 0);
        user_->click("Open");
        user_->settle();
        QCOMPARE(user_->workspace.document().path(), project);
        QVERIFY(user_->match().events == before.events && user_->match().labelled == before.labelled);
        QVERIFY(user_->match().videos == before.videos);
        const Micros inVideo = findInVideos(before.videos, user_->now()).value().time;
        QTRY_COMPARE_WITH_TIMEOUT(frameShown(), int(inVideo / (oneSecond / 25)), patienceMs);
    }

    void trainsOnThoseLabelsAndNothingElse() {
        user_->clickTab("Models");
        user_->settle();
        user_->click("Train and test");
        user_->settle();
        const DetectorModels& detectors = *user_->window.findChild<DetectorModels*>();
        QVERIFY2(detectors.models().size() == 2, qPrintable(user_->message()));
        const Stretches seen = detectors.current().detector->seenPartOf(user_->match());
        QVERIFY(!seen.empty() && seen.without(user_->match().labelled).empty());
        QVERIFY(detectors.current().results->seenWarning.isEmpty());
        QVERIFY(detectors.current().results->counts().at(EventType::Pass).hits > 0);
    }
};

RONDO_TEST(AnalystJobTest)
#include "analyst_job_test.moc"
