#include "base/random.h"
#include "edit/quick_label.h"
#include "simulate/simulate.h"
#include "tests/support/test.h"

using namespace rondo;

class QuickLabelTest : public QObject {
    Q_OBJECT
    Match truth_;
    Match blank_;

private slots:
    void initTestCase() {
        SimulationSettings settings;
        settings.seed = 4242;
        settings.periods = 1;
        settings.periodLength = 300 * oneSecond;
        truth_ = blank_ = simulateMatch(settings);
        blank_.events.clear();
    }

    void aLatePressMakesTheWholeEvent() {
        Random random(1);
        int events = 0;
        int snapped = 0;
        int completePasses = 0;
        int rightReceivers = 0;
        for (const Event& real : truth_.events) {
            if (real.type != EventType::Pass && real.type != EventType::Reception)
                continue;
            const Event made =
                quickLabel(blank_, {.type = real.type}, real.at + fromSeconds(random.uniform(0.15, 0.6)), 1).event;
            ++events;
            snapped += made.playerKey() == real.playerKey() && std::abs(made.at.time - real.at.time) < oneSecond / 4 &&
                       distance(made.place, real.place) < 3;
            completePasses += real.outcome == Outcome::Complete;
            rightReceivers += real.outcome == Outcome::Complete && made.outcome == Outcome::Complete &&
                              made.receiver == real.receiver;
        }
        QVERIFY(events > 60);
        QVERIFY2(snapped > 0.85 * events, qPrintable(QString("%1 of %2").arg(snapped).arg(events)));
        QVERIFY2(rightReceivers > 0.85 * completePasses,
                 qPrintable(QString("%1 of %2").arg(rightReceivers).arg(completePasses)));
    }

    void aLateKeyGoesToTheRightPlayer_data() {
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("late");
        QTest::newRow("playing") << 1.0 << 0.3;
        QTest::newRow("paused late") << 0.0 << 0.3;
        QTest::newRow("paused on the touch") << 0.0 << 0.0;
    }

    void aLateKeyGoesToTheRightPlayer() {
        QFETCH(double, speed);
        QFETCH(double, late);
        Match demo = simulateMatch(demoSettings());
        const std::vector<Event> truth = std::exchange(demo.events, {});
        int presses = 0;
        int right = 0;
        int offered = 0;
        int rivals = 0;
        for (const Event& real : truth) {
            if (real.type > EventType::Save)
                continue;
            const QuickLabel made = quickLabel(demo, {.type = real.type}, real.at + fromSeconds(late), speed);
            ++presses;
            right += made.event.playerKey() == real.playerKey();
            rivals += made.rival.has_value();
            offered += made.rival && made.rival->playerKey() == real.playerKey();
            // The analyst works through the match, and corrects each label before the next.
            demo.events.push_back(real);
        }
        qInfo("%d presses: %d right, and %d more among %d rivals", presses, right, offered, rivals);
        QVERIFY(presses > 100);
        QVERIFY(right >= 0.97 * presses);
        QVERIFY(rivals <= 0.1 * presses);
    }

    void aClubsCodeStaysWhereItWasPressed() {
        const Moment pressed{1, 20'123'000};
        const Event made = quickLabel(blank_, {.name = "Press"}, pressed, 1).event;
        QVERIFY(made.at == pressed);
        QCOMPARE(made.code, "Press");
    }

    void touchesAreVisitedOnceEachInBothDirections() {
        std::vector<Moment> visited{{1, 30 * oneSecond}};
        for (int jump = 0; jump < 15; ++jump) {
            visited.push_back(neighbouringTouch(blank_, visited.back(), 1).value());
            QVERIFY(visited.back() > visited[visited.size() - 2]);
        }
        for (std::size_t index = visited.size() - 1; index > 1; --index)
            VERIFY_NEAR(toSeconds(neighbouringTouch(blank_, visited[index], -1).value().time),
                        toSeconds(visited[index - 1].time), 0.02);
    }
};

RONDO_TEST(QuickLabelTest)
#include "quick_label_test.moc"
