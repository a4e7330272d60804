#include "match/span_time.h"
#include "tests/support/test.h"

using namespace rondo;

class SpanTimeTest : public QObject {
    Q_OBJECT

    static Event span(const QString& code, Team team, int period, int from, int to) {
        return {.at = {period, from * oneSecond}, .team = team, .endTime = to * oneSecond, .code = code};
    }

    static QString timeOf(Match match, const Filter& filter) {
        match.orderEvents();
        const CountedMatch counted(match);
        const std::optional<SpanTime> time = SpanTimes(counted, filter).of(filter.apply(counted));
        return time ? formatSpanTime(*time) : QString();
    }

private slots:
    void exclusiveSpansShareTheirOwnTimeAndOthersThePlayingTime() {
        Match match;
        match.codes = CodeLayout::quick();
        match.periods = {{{1, -100 * oneSecond, 600 * oneSecond}}, {{2, 0, 600 * oneSecond}}};
        match.events = {span("In possession", Team::Home, 1, 0, 90), span("In possession", Team::Away, 1, 90, 120),
                        span("In possession", Team::Away, 2, 0, 60), span("Press", Team::Home, 1, 0, 40),
                        span("Press", Team::Home, 1, 20, 60),        {.at = {2, 80 * oneSecond}, .code = "Note"}};
        QCOMPARE(timeOf(match, {.codes = {"In possession"}, .team = Team::Home}), "01:30 · 50%");
        QCOMPARE(timeOf(match, {.codes = {"In possession"}, .team = Team::Home, .periods = {1}}), "01:30 · 75%");
        QCOMPARE(timeOf(match, {.codes = {"Press"}}), "01:00 · 5%");
        QCOMPARE(timeOf(match, {.codes = {"Press"}, .lastMinute = 2}), "01:00 · 50%");
        QCOMPARE(timeOf(match, {.codes = {"Note"}}), "");
        match.clockIsFootage = true; // the footage runs on through the break
        QCOMPARE(timeOf(match, {.codes = {"Press"}}), "01:00 · 30%");
    }
};

RONDO_TEST(SpanTimeTest)
#include "span_time_test.moc"
