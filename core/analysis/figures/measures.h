#pragma once

#include "analysis/figures/terms.h"
#include "analysis/tactics/moments.h"
#include "analysis/tactics/tactics.h"
#include "match/event_context.h"

// The usual ways in which the functions of figure_table.cpp state their terms. Each `rule` takes an event and its
// EventFacts. `events` are some of the team's own events or moments.

namespace rondo::measures {

inline constexpr Amount one{1};
inline constexpr Amount unknown;

/// Calls `visit` with each of `events` for which `rule` holds, and its facts.
inline void forEach(const Terms& terms, const EventList& events, auto rule, auto visit) {
    for (const Event* event : events)
        if (const EventFacts& facts = terms.facts.of(*event); rule(*event, facts))
            visit(*event, facts);
}

/// The number of the events for which `rule` holds.
inline void count(Terms& terms, const EventList& events, auto rule) {
    forEach(terms, events, rule, [&](const Event& event, const EventFacts&) {
        terms.addOwn(event, one);
        terms.showOwn(event);
    });
}

/// `rule` is asked only about the team's events of `type`.
inline void count(Terms& terms, EventType type, auto rule) {
    count(terms, terms.eventsOf(type), rule);
}

template <EventType type>
void countAll(Terms& terms) {
    count(terms, type, [](const Event&, const EventFacts&) { return true; });
}

/// The share of the events for which `rule` holds that `succeeds` holds for too. All of them lie behind it.
inline void share(Terms& terms, const EventList& events, auto rule, auto succeeds) {
    forEach(terms, events, rule, [&](const Event& event, const EventFacts& facts) {
        terms.addOwn(event, {double(succeeds(event, facts)), 1});
        terms.showOwn(event);
    });
}

/// A sum of such facts is 0 where there is no event, and unknown where there are some but the fact is known of none.
inline void addFact(Terms& terms, When when, Whom whom, const Event& event, double fact) {
    if (std::isnan(fact))
        return terms.doubt(when, whom);
    terms.add(when, whom, {std::max(0.0, fact)});
    if (fact > 0)
        terms.show(when, whom, event);
}

/// The sum of `fact` over the team's events for which `rule` holds.
inline void sum(Terms& terms, double EventFacts::*fact, auto rule) {
    forEach(terms, terms.events, rule, [&](const Event& event, const EventFacts& facts) {
        addFact(terms, terms.passes(event), Whom::player(event.player), event, facts.*fact);
    });
}

/// The complete ones out of the passes with a known outcome for which `rule` holds.
inline void accuracy(Terms& terms, auto rule) {
    share(
        terms, terms.eventsOf(EventType::Pass),
        [&](const Event& pass, const EventFacts& facts) {
            return pass.outcome != Outcome::Unknown && rule(pass, facts);
        },
        [](const Event& pass, const EventFacts&) { return pass.outcome == Outcome::Complete; });
}

/// The team's time on the ball out of both teams', over the touches for which `rule` holds.
inline void shareOfTime(Terms& terms, auto rule) {
    const auto holdsBall = [&](const Event& event, const EventFacts& facts) {
        return facts.secondsOnBall > 0 && rule(event, facts);
    };
    forEach(terms, terms.events, holdsBall, [&](const Event& event, const EventFacts& facts) {
        terms.add(terms.passes(event), Whom::team(), {facts.secondsOnBall, facts.secondsOnBall});
        terms.showOwn(event);
    });
    forEach(terms, terms.opponents, holdsBall, [&](const Event& event, const EventFacts& facts) {
        terms.add(terms.passesForAnyone(event), Whom::team(), {0, facts.secondsOnBall});
    });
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
    return When::during(match, moment).holdsFor(filter);
}

/// Puts the team's phases for which `wanted` holds behind a figure.
inline void watchPhases(Terms& terms, auto wanted) {
    if (terms.showsEvents())
        for (const Event* moment : terms.moments)
            if (const Phase phase = phaseOf(*moment); phase != Phase::None && wanted(phase))
                terms.showOwn(*moment);
}

} // namespace rondo::measures
