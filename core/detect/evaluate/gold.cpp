#include "detect/evaluate/gold.h"

#include "base/error.h"
#include "base/tr.h"
#include "match/complete_events.h"
#include "match/counted_events.h"

#include <algorithm>

namespace rondo {
namespace {

Gold labelledGold(const Match& match) {
    Gold gold{.stretches = match.labelled, .types = match.labelledTypes};
    for (const Event& event : match.events)
        if (event.confirmed())
            gold.events.push_back(event);
    if (gold.types.empty()) {
        gold.types = {EventType::Pass,     EventType::Reception, EventType::Shot, EventType::Clearance,
                      EventType::Recovery, EventType::Save,      EventType::Out};
        // Many analysts never label these, so they count only where one is labelled.
        for (const EventType type : {EventType::Foul, EventType::Offside, EventType::OwnGoal, EventType::Dispossession})
            if (std::ranges::find(gold.events, type, &Event::type) != gold.events.end())
                gold.types.insert(type);
    }
    return gold;
}

/// Metrica and StatsBomb list a recovery for nearly every change of team in open play; the DFL, for half of them.
bool listsRecoveries(const std::vector<Event>& events) {
    int changes = 0;
    int recoveries = 0;
    Team holder = Team::None;
    for (const Event& event : events) {
        if (!isOnBall(event) || event.team == Team::None)
            continue;
        recoveries += event.type == EventType::Recovery || event.type == EventType::Save;
        changes += std::exchange(holder, event.team) == opponentOf(event.team) && event.setPiece == SetPiece::None;
    }
    return 4 * recoveries >= 3 * changes;
}

Gold providerGold(const Match& match) {
    Gold gold{.fromProvider = true, .clock = GoldClock::Unchecked};
    std::set<int> periods;
    for (const Event* event : countedEvents(match)) {
        if (event->source == Source::Provider) {
            periods.insert(event->at.period);
            gold.types.insert(event->type);
        }
        if (event->source == Source::Provider || event->confirmed())
            gold.events.push_back(*event);
    }
    for (const Stretch& stretch : trackedStretches(match))
        if (periods.contains(stretch.period) && stretch.period != shootOutPeriod)
            gold.stretches.add(stretch);
    if (!listsRecoveries(gold.events))
        gold.omitsRecoveries = gold.types.erase(EventType::Recovery) + gold.types.erase(EventType::Save) > 0;
    return gold;
}

} // namespace

Stretches MatchRange::cut(const Stretches& stretches) const {
    Stretches kept;
    for (const Stretch& stretch : stretches) {
        const Moment end{stretch.period, stretch.end};
        const Moment first = std::max(stretch.start(), from.value_or(stretch.start()));
        const Moment last = std::min(end, to.value_or(end));
        if (first < last)
            kept.add({stretch.period, first.time, last.time});
    }
    return kept;
}

Gold Gold::within(const Stretches& part) const {
    Gold kept = *this;
    kept.stretches = stretches.within(part);
    std::erase_if(kept.events, [&](const Event& event) { return !kept.stretches.contains(event.at); });
    return kept;
}

Gold goldOf(const Match& match, const MatchRange& range) {
    Gold gold = match.labelled.empty() ? providerGold(match) : labelledGold(match);
    gold.types.erase(EventType::Unclear);
    gold.types.erase(EventType::Other);
    if (gold.types.contains(EventType::Save) || gold.types.contains(EventType::Recovery))
        gold.types.insert({EventType::Save, EventType::Recovery});
    gold.setPieces =
        std::ranges::any_of(gold.events, [](const Event& event) { return event.setPiece != SetPiece::None; });
    const auto moved =
        std::ranges::count_if(gold.events, [](const Event& event) { return event.originalTime.has_value(); });
    if (2 * moved > std::ssize(gold.events))
        gold.clock = GoldClock::Aligned;
    return gold.within(range.cut(gold.stretches.without(match.excluded)));
}

GoldMatch requireGold(MatchPtr match, const QString& name, const MatchRange& range) {
    if (!match->tracking)
        throw Error::inFile(name, Tr::tr("there is no tracking data, which a detector needs"));
    Gold gold = goldOf(*match, range);
    if (goldOf(*match).empty()) {
        throw Error::inFile(name, Tr::tr("there are no gold events: add an events file, or label a stretch and mark "
                                         "it as fully labelled"));
    }
    if (gold.stretches.within(trackedStretches(*match)).empty())
        throw Error::inFile(name, Tr::tr("the chosen part of the match has no play that is both tracked and labelled"));
    return {std::move(match), std::move(gold)};
}

QStringList goldWarnings(const Gold& gold) {
    QStringList warnings;
    if (gold.clock == GoldClock::Unchecked)
        warnings << Tr::tr("The provider’s events are taken as given. Where their clock is off, scores are too low.");
    if (gold.clock == GoldClock::Aligned)
        warnings << Tr::tr("The gold events were off the tracking’s clock and were aligned first. Aligning uses the "
                           "detector’s own touches, so scores against them lean high.");
    if (gold.clock == GoldClock::Unfit)
        warnings << Tr::tr("In at least one period the provider’s events do not fit the tracking. Are they of the same "
                           "match?");
    if (gold.omitsRecoveries)
        warnings << Tr::tr("The provider lists only some recoveries, so that type is left out.");
    return warnings;
}

Stretches trackedStretches(const Match& match) {
    Stretches tracked;
    if (match.tracking)
        for (const PeriodTracks& period : match.tracking->periods)
            tracked.add(period.span());
    return tracked;
}

Stretches shareOf(const Stretches& stretches, double from, double to) {
    const auto total = double(stretches.duration());
    Micros begin = std::llround(from * total);
    Micros end = std::llround(to * total);
    Stretches part;
    for (const Stretch& stretch : stretches) {
        part.add({stretch.period, stretch.begin + std::max<Micros>(begin, 0),
                  stretch.begin + std::min(end, stretch.duration())});
        begin -= stretch.duration();
        end -= stretch.duration();
    }
    return part;
}

} // namespace rondo
