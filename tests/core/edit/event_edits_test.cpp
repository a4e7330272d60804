#include "edit/event_edits.h"
#include "tests/support/sample_match.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class EventEditsTest : public QObject {
    Q_OBJECT
private slots:
    void aRetimedPassFollowsTheBallAndStaysInItsPeriod() {
        Match match = sampleMatch();
        shiftEvents(match, {1}, oneSecond / 5);
        QVERIFY(match.events[0].place == Point({3, 1}));
        QCOMPARE(match.events[0].endTime, 2 * oneSecond);
        shiftEvents(match, {1}, -60 * oneSecond);
        QVERIFY(match.events[0].at == Moment({1, 0}));
    }

    void aSpanKeepsItsLength() {
        Match match = sampleMatch();
        shiftEvents(match, {3}, oneSecond);
        QCOMPARE(match.events[2].endTime, 7 * oneSecond);
    }

    void onlyARealChangeAcceptsADetection() {
        Event pass{.type = EventType::Pass, .source = Source::Detected, .receiver = "8", .outcome = Outcome::Complete};
        correctEvent(pass, [](Event& event) { setEventOutcome(event, Outcome::Goal); });
        QVERIFY(pass.review == Review::Pending);
        correctEvent(pass, [](Event& event) { setEventOutcome(event, Outcome::Lost); });
        QVERIFY(pass.review == Review::Accepted && pass.receiver.isEmpty());
    }

    void discardingDeletesLabelsAndRejectsTheRest() {
        Match match = sampleMatch();
        discardEvents(match, {1, 3});
        QCOMPARE(match.events.size(), 2U);
        QVERIFY(match.events[0].review == Review::Rejected && match.events[1].review == Review::Pending);
    }

    void twoPlayersCanExchangeNumbers() {
        Match match = sampleMatch();
        renumberPlayers(match, {{{Team::Home, "7"}, "8"}, {{Team::Home, "8"}, "7"}});
        QCOMPARE(match.events[0].player + match.events[0].receiver, "87");
        QVERIFY(match.tracks(2)->find({Team::Home, "8"}) && match.findPlayer({Team::Home, "8"})->goalkeeper);
    }

    void aStretchMayRunOverHalfTime() {
        QVERIFY(stretchesBetween(sampleMatch(), {2, oneSecond}, {1, 8 * oneSecond}) ==
                Stretches({{1, 8 * oneSecond, 10 * oneSecond}, {2, 0, oneSecond}}));
    }
};

RONDO_TEST(EventEditsTest)
#include "event_edits_test.moc"
