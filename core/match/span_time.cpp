#include "match/span_time.h"

#include "base/format.h"

#include <algorithm>

namespace rondo {
namespace {

bool lasts(const Event& event) {
    return event.type == EventType::Other && event.source != Source::Provider && event.endTime > event.at.time;
}

Stretch stretchOfSpan(const Event& span) {
    return {span.at.period, span.at.time, *span.endTime};
}

} // namespace

SpanTimes::SpanTimes(const CountedMatch& match, const Filter& filter) {
    for (const Code& code : match.codes.codes)
        if (code.span && !code.exclusive.isEmpty())
            setOfCode_[code.name] = code.exclusive;
    const Filter when{.periods = filter.periods, .firstMinute = filter.firstMinute, .lastMinute = filter.lastMinute};
    std::map<int, Micros> spansEnd; // by period
    for (const Event* event : match.counted) {
        if (!lasts(*event))
            continue;
        Micros& end = spansEnd[event->at.period];
        end = std::max(end, *event->endTime);
        if (const auto set = setOfCode_.find(event->code); set != setOfCode_.end() && when.accepts(*event, match))
            timeOfSet_[set->second].add(stretchOfSpan(*event));
    }
    for (const Period& period : match.periods) {
        const int number = period.number();
        Micros end = period.span.end;
        // Such a period runs on through the break.
        if (match.clockIsFootage && !match.tracking) {
            const auto after = std::ranges::upper_bound(match.counted, Moment{number, end}, {}, &Event::at);
            const bool hasEvents = after != match.counted.begin() && after[-1]->at.period == number;
            end = std::max(spansEnd[number], hasEvents ? after[-1]->at.time : 0);
        }
        constexpr Micros minute = 60 * oneSecond;
        for (Moment at = match.kickOff(number); at.time < end && number != shootOutPeriod; at.time += minute)
            if (when.accepts({.at = at}, match))
                played_.add({number, std::max(at.time, period.span.begin), std::min(at.time + minute, end)});
    }
}

std::optional<SpanTime> SpanTimes::of(const EventList& events) const {
    Stretches covered;
    std::set<QString> sets;
    for (const Event* event : events) {
        if (lasts(*event)) {
            covered.add(stretchOfSpan(*event));
            const auto set = setOfCode_.find(event->code);
            sets.insert(set == setOfCode_.end() ? QString() : set->second);
        }
    }
    if (covered.empty())
        return std::nullopt;
    const auto set = sets.size() == 1 ? timeOfSet_.find(*sets.begin()) : timeOfSet_.end();
    const Stretches& whole = set == timeOfSet_.end() ? played_ : set->second;
    return SpanTime{covered.duration(),
                    whole.empty() ? unknownValue : double(covered.within(whole).duration()) / double(whole.duration())};
}

QString formatSpanTime(const SpanTime& spans) {
    return formatDuration(spans.time) + QStringLiteral(" · ") + formatPercent(spans.share);
}

} // namespace rondo
