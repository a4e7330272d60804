#include "detect/auto_detect.h"
#include "detect/merge.h"
#include "edit/review.h"
#include "tests/support/made_up_events.h"
#include "tests/support/test.h"

using namespace rondo;

class MergeTest : public QObject {
    Q_OBJECT
private slots:
    void detectingAgainKeepsEveryVerdict() {
        std::vector<Event> found;
        for (int i = 1; i <= 7; ++i)
            found.push_back(test::eventAt(10 * i, EventType::Pass, "7", Source::Detected));
        found.push_back(test::eventAt(30, EventType::Reception, "7", Source::Detected));
        Match match;
        match.events = {test::eventAt(95, EventType::Shot)};
        mergeDetections(match, found);
        match.orderEvents();
        const auto passAt = [&](int seconds) -> Event& {
            return *std::ranges::find(match.events, std::pair(seconds * oneSecond, EventType::Pass),
                                      [](const Event& event) { return std::pair(event.at.time, event.type); });
        };
        acceptEvent(passAt(10));
        passAt(20).review = Review::Rejected;
        acceptEventAs(passAt(30), {.type = EventType::Shot});
        acceptEventAt(match, passAt(40).id, 43 * oneSecond);
        passAt(50).player = "9";
        acceptEvent(passAt(50));
        passAt(60).note = "good";
        const std::vector<Event> before = match.events;

        mergeDetections(match, found);
        match.orderEvents(100);
        QCOMPARE(match.events, before);
        mergeDetections(match, {});
        QCOMPARE(match.events.size(), before.size() - 2);
    }

    void onlyAMatchWithoutEventsIsDetectedUnasked() {
        Match match = test::simulatedMinutes(1);
        QVERIFY(!detectIfNeeded(match));
        match.events = {test::eventAt(5, EventType::Other)};
        QVERIFY(!detectIfNeeded(match));
        match.labelled = {};
        QVERIFY(detectIfNeeded(match));
        QVERIFY(std::ranges::count(match.events, EventType::Pass, &Event::type) > 3);
        QVERIFY(!detectIfNeeded(match));
        QVERIFY(std::ranges::is_sorted(match.events, {}, &Event::at));
    }

    void aPeriodThatTheProviderLacksIsDetected() {
        Match match = simulateMatch({.periodLength = 180 * oneSecond});
        match.labelled = {};
        std::erase_if(match.events, [](const Event& event) { return event.at.period == 2; });
        for (Event& event : match.events)
            event.source = Source::Provider;
        const std::size_t provided = match.events.size();
        QCOMPARE(periodsToDetect(match), std::set{2});
        QVERIFY(detectIfNeeded(match));
        QVERIFY(match.events.size() > provided + 3);
        QCOMPARE(match.events[provided].at.period, 2);
        QCOMPARE(CountedMatch(match).counted.size(), match.events.size());
    }
};

RONDO_TEST(MergeTest)
#include "merge_test.moc"
