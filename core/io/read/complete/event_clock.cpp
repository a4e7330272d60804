#include "io/read/complete/event_clock.h"

#include "base/tr.h"
#include "match/kick_off.h"

namespace rondo {
namespace {

/// A half with ten minutes added. Below it, a time past 45:00 may be stoppage time on a clock that restarted.
constexpr Micros longHalf = oneSecond * 55 * 60;

/// From the first event to the last.
std::optional<Stretch> spanOf(const std::vector<Event>& events, int period) {
    std::optional<Stretch> span;
    for (const Event& event : events)
        if (event.at.period == period)
            span = span ? Stretch{period, std::min(span->begin, event.at.time), std::max(span->end, event.at.time)}
                        : Stretch{period, event.at.time, event.at.time};
    return span;
}

/// The time at which events that span `given` have the kick-off, where only they or only the match's clock run on.
std::optional<Micros> otherKickOff(Stretch given, const Period& period, const Match& match) {
    constexpr Micros afterTheWhistle = 120 * oneSecond;
    const int number = period.number();
    const bool isTracked = match.tracks(number) != nullptr;
    const bool matchRunsOn = clockRunsOn(number, period.span.begin);
    if (clockRunsOn(number, given.begin)) {
        const Micros end = isTracked ? period.span.end : std::max(period.span.end, longHalf);
        return !matchRunsOn && given.end > end + afterTheWhistle ? std::optional(stadiumKickOff(number)) : std::nullopt;
    }
    // Tracks that cover only stoppage time look as if their clock ran on, but then they start well after 45:00.
    const bool isWholePeriod =
        period.span.end > longHalf || (isTracked && period.span.begin < stadiumKickOff(number) + 5 * oneSecond);
    return matchRunsOn && isWholePeriod ? std::optional<Micros>(0) : std::nullopt;
}

} // namespace

std::vector<Warning> fitEventsToClock(std::vector<Event>& events, const Match& match) {
    std::map<int, Micros> kickOffs; // on the events' clock
    for (const Period& period : match.periods)
        if (const std::optional<Stretch> given = spanOf(events, period.number()))
            if (const std::optional<Micros> kickOff = otherKickOff(*given, period, match))
                kickOffs[period.number()] = *kickOff;
    // Events that have a clock of their own in one period count from the kick-off in the first half too.
    if (!kickOffs.empty())
        kickOffs.emplace(1, 0);

    std::vector<Warning> warnings;
    for (const Period& period : match.periods) {
        const int number = period.number();
        const Micros zero = stadiumKickOff(number) - match.matchClock({number, 0});
        Micros shift = kickOffs.contains(number) ? zero - kickOffs[number] : 0;
        if (const std::optional<Micros> stated = period.kickOff ? kickOffInEvents(events, number) : std::nullopt) {
            // The events either count from their own kick-off, or share the clock of a recording that starts early.
            const Micros start = clockRunsOn(number, *stated) ? stadiumKickOff(number) : 0;
            if (std::abs(*stated - start) < std::min(std::abs(*stated - zero), 5 * oneSecond))
                shift = zero - *stated;
            else if (std::abs(*stated - zero) < 60 * oneSecond)
                shift = 0;
        }
        if (shift == 0 || !spanOf(events, number))
            continue;
        for (Event& event : events) {
            if (event.at.period != number)
                continue;
            event.at.time += shift;
            for (std::optional<Micros>* time : {&event.endTime, &event.originalTime})
                if (*time)
                    **time += shift;
        }
        warnings.push_back(
            {Tr::tr("The events of this period have another clock than the match's other files, and were "
                    "moved by %1 to agree.")
                 .arg(formatDuration(shift)),
             period.span.start()});
    }
    return warnings;
}

} // namespace rondo
