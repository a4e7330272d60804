#include "analysis/figures/terms.h"

#include "analysis/figures/measures.h"

#include <bit>

namespace rondo {
namespace {

/// All that a filter asks of a time.
struct TimeOfPlay {
    std::uint8_t period;
    std::uint8_t minute;
    Phase withBall;
    Phase withoutBall;
};

When whenIn(const MatchSetup& match, Moment moment, const PhaseSpan* phase) {
    const TimeOfPlay time{std::uint8_t(moment.period), std::uint8_t(match.minuteAt(moment)),
                          phase ? phase->withBall : Phase::None, phase ? phase->withoutBall : Phase::None};
    return {When::Kind::Time, std::bit_cast<std::uint32_t>(time)};
}

} // namespace

When When::during(const CountedMatch& match, Moment moment) {
    return whenIn(match, moment, phaseAt(match.measured->phases, moment));
}

bool When::holdsFor(const Filter& filter) const {
    if (kind == Kind::Time) {
        const auto time = std::bit_cast<TimeOfPlay>(value);
        return time.minute >= filter.firstMinute.value_or(time.minute) &&
               time.minute <= filter.lastMinute.value_or(time.minute) && coversPeriod(filter, time.period) &&
               (filter.phases.empty() || filter.phases.contains(time.withBall) ||
                filter.phases.contains(time.withoutBall));
    }
    return kind == Kind::Always || (kind == Kind::Period && coversPeriod(filter, int(value))) ||
           (kind == Kind::EventsChosen && !measures::choosesOnlyTime(filter)) ||
           (kind == Kind::SourceChosen && filter.source.value_or(Source::Measured) != Source::Measured);
}

std::vector<bool> countingPlaces(const CountedMatch& match) {
    std::vector<bool> counts(match.events.size());
    for (const Event* event : match.counted)
        counts[std::size_t(event - match.events.data())] = true;
    counts.resize(counts.size() + match.moments.size(), true);
    return counts;
}

Terms::Terms(const MatchFacts& matchFacts, Team side)
    : facts(matchFacts), team(side), counts_(countingPlaces(matchFacts.match())) {
    for (const Event& event : match().events)
        if (event.team != Team::None && event.at.period != shootOutPeriod)
            (event.team == team ? events : opponents).push_back(&event);
    for (const Event* event : events)
        byType_[std::size_t(event->type)].push_back(event);
    for (const Event& moment : match().moments)
        if (moment.team == team)
            moments.push_back(&moment);
}

const Event& Terms::eventAt(std::uint32_t place) const {
    const std::size_t count = match().events.size();
    return place < count ? match().events[place] : match().moments[place - count];
}

const std::vector<std::pair<const PhaseSpan*, When>>& Terms::phases() {
    if (phases_.empty() && match().measured)
        for (const PhaseSpan& phase : match().measured->phases)
            phases_.emplace_back(&phase, whenIn(match(), phase.span.start(), &phase));
    return phases_;
}

const std::vector<std::pair<const ShapeSample*, When>>& Terms::shapes() {
    if (shapes_.empty())
        for (const ShapeSample& sample : tacticsOf(match()).shapes)
            if (sample.team == team)
                shapes_.emplace_back(&sample, When::during(match(), sample.at));
    return shapes_;
}

} // namespace rondo
