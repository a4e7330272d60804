#include "match/live_clock.h"

#include "match/kick_off.h"
#include "match/retime.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr QLatin1String liveFormat("Live");
constexpr Micros clockMinute = 60 * oneSecond;

Period& periodToRun(Match& match, int number) {
    if (!match.findPeriod(number))
        match.periods.insert(
            std::ranges::lower_bound(match.periods, number, {}, &Period::number),
            {{number, 0, usualLength(number)}, match.periods.empty() || !match.periods.back().homeAttacksRight});
    return *std::ranges::find(match.periods, number, &Period::number);
}

} // namespace

Match makeLiveMatch() {
    Match match;
    match.formats << liveFormat;
    match.codes = CodeLayout::quick();
    periodToRun(match, 1);
    return match;
}

bool isLiveMatch(const MatchSetup& match) {
    return match.formats.contains(liveFormat);
}

std::optional<int> nextPeriodToStart(const MatchSetup& match) {
    if (match.clockRuns.empty())
        return 1;
    const ClockRun& last = match.clockRuns.back();
    return last.stopped && last.period < shootOutPeriod ? std::optional(last.period + 1) : std::nullopt;
}

std::optional<Moment> runningMoment(const MatchSetup& match, Micros now) {
    if (match.clockRuns.empty() || match.clockRuns.back().stopped)
        return std::nullopt;
    const ClockRun& run = match.clockRuns.back();
    return Moment{run.period, std::clamp<Micros>(now - run.started, 0, longestClockRun)};
}

void startClock(Match& match, Micros now) {
    if (const std::optional<int> period = nextPeriodToStart(match)) {
        periodToRun(match, *period);
        match.clockRuns.push_back({*period, now});
    }
}

void stopClock(Match& match, Micros now) {
    const std::optional<Moment> moment = runningMoment(match, now);
    if (!moment)
        return;
    match.clockRuns.back().stopped = now;
    periodToRun(match, moment->period).span.end = 1 + (moment->time < longestClockRun ? moment->time : 0);
    match.coverContent();
}

void setClock(Match& match, Micros now, Micros time) {
    const std::optional<Moment> moment = runningMoment(match, now);
    if (!moment)
        return;
    ClockRun& run = match.clockRuns.back();
    const Micros by = time - (now - run.started);
    run.started -= by;
    retimeWork(match, [&](Moment at) { return at.period == run.period ? at + by : at; });
    makeRoomOnClock(match, now);
}

bool needsRoomOnClock(const MatchSetup& match, Micros now) {
    const std::optional<Moment> moment = runningMoment(match, now);
    const Period* period = moment ? match.findPeriod(moment->period) : nullptr;
    return period && moment->time + clockMinute / 2 > period->span.end;
}

void makeRoomOnClock(Match& match, Micros now) {
    if (needsRoomOnClock(match, now)) {
        const Moment moment = *runningMoment(match, now);
        periodToRun(match, moment.period).span.end = moment.time + 5 * clockMinute;
    }
}

std::optional<Micros> timeSinceKickOffBefore(const MatchSetup& match, int period) {
    const auto run = std::ranges::find(match.clockRuns, period, &ClockRun::period);
    if (run == match.clockRuns.end() || run == match.clockRuns.begin())
        return std::nullopt;
    return run->started - run[-1].started;
}

} // namespace rondo
