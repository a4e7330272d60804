#pragma once

#include "analysis/figures/figures.h"
#include "analysis/tactics/moments.h"
#include "analysis/tactics/tactics.h"
#include "match/event_context.h"

// The ways in which the functions of figure_table.cpp go through a subject's events and tracks. Each `rule` takes an
// event and its EventFacts, and is asked only about events of `type`.

namespace rondo::measures {

/// The number of the events for which `rule` holds.
inline Amount count(const FigureSubject& subject, const EventList& events, auto rule) {
    Amount amount{0};
    for (const Event* event : events) {
        if (!rule(*event, subject.facts.of(*event)))
            continue;
        ++amount.value;
        if (subject.behind)
            subject.behind->push_back(event);
    }
    return amount;
}

inline Amount count(const FigureSubject& subject, EventType type, auto rule) {
    return count(subject, subject.events,
                 [&](const Event& event, const EventFacts& facts) { return event.type == type && rule(event, facts); });
}

template <EventType type>
Amount countAll(const FigureSubject& subject) {
    return count(subject, type, [](const Event&, const EventFacts&) { return true; });
}

/// The sum of `fact` over the events for which `rule` holds. It is 0 where there is none, and unknown where there are
/// some but the fact is known of none.
inline Amount sum(const FigureSubject& subject, const EventList& events, double EventFacts::*fact, auto rule) {
    double total = 0;
    int known = 0;
    int unknown = 0;
    count(subject, events, [&](const Event& event, const EventFacts& facts) {
        if (!rule(event, facts))
            return false;
        ++(std::isnan(facts.*fact) ? unknown : known);
        total += std::fmax(0, facts.*fact);
        return facts.*fact > 0;
    });
    return {known == 0 && unknown > 0 ? unknownValue : total};
}

/// The complete ones out of the passes with a known outcome for which `rule` holds. All those lie behind it.
inline Amount accuracy(const FigureSubject& subject, auto rule) {
    double complete = 0;
    const Amount attempts = count(subject, EventType::Pass, [&](const Event& pass, const EventFacts& facts) {
        const bool counts = pass.outcome != Outcome::Unknown && rule(pass, facts);
        complete += counts && pass.outcome == Outcome::Complete;
        return counts;
    });
    return {complete, attempts.value};
}

/// The team's time on the ball out of both teams', over the touches for which `rule` holds.
inline Amount shareOfTime(const FigureSubject& subject, auto rule) {
    Amount seconds{0, 0};
    count(subject, subject.events, [&](const Event& event, const EventFacts& facts) {
        const double own = rule(event, facts) ? facts.secondsOnBall : 0;
        seconds.value += own;
        return own > 0;
    });
    seconds.base = seconds.value;
    for (const Event* event : subject.opponents)
        if (const EventFacts& facts = subject.facts.of(*event); rule(*event, facts))
            seconds.base += facts.secondsOnBall;
    return seconds;
}

constexpr bool hasBall(Phase phase) {
    return phase >= Phase::BuildUp && phase <= Phase::SetPlay;
}

/// Whether the filter asks for no more than a team and stretches of time: periods, minutes and phases.
inline bool choosesOnlyTime(Filter filter) {
    filter.firstMinute = filter.lastMinute = std::nullopt;
    filter.phases.clear();
    return leavesPlayWhole(filter);
}

/// Whether `moment` lies in the filter's periods, minutes and phases. `match` has been measured.
inline bool coversTime(const Filter& filter, const CountedMatch& match, Moment moment) {
    const PhaseSpan* phase = filter.phases.empty() ? nullptr : phaseAt(match.measured->phases, moment);
    return coversPeriod(filter, moment.period) &&
           (!filter.firstMinute || match.minuteAt(moment) >= *filter.firstMinute) &&
           (!filter.lastMinute || match.minuteAt(moment) <= *filter.lastMinute) &&
           (filter.phases.empty() ||
            (phase && (filter.phases.contains(phase->withBall) || filter.phases.contains(phase->withoutBall))));
}

/// Puts the team's phases for which `wanted` holds behind a figure.
inline void watchPhases(const FigureSubject& subject, auto wanted) {
    if (subject.behind)
        for (const Event* moment : subject.moments)
            if (const Phase phase = phaseOf(*moment); phase != Phase::None && wanted(phase))
                subject.behind->push_back(moment);
}

} // namespace rondo::measures
