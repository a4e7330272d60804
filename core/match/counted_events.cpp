#include "match/counted_events.h"

#include "match/confirmed_events.h"
#include "match/event_pairs.h"

#include <algorithm>

namespace rondo {

namespace {

/// Whoever lists shots also lists the own goals, and whoever lists fouls the offsides, even where there were none.
EventType listedWith(EventType type) {
    return type == EventType::OwnGoal ? EventType::Shot : type == EventType::Offside ? EventType::Foul : type;
}

/// A provider covers a type in the periods where it lists one. A period with its passes but none of a type that it
/// lists elsewhere is covered too, since a half may simply have had no shot.
class ProviderCoverage {
public:
    explicit ProviderCoverage(const std::vector<Event>& events) {
        for (const Event& event : events) {
            if (event.source == Source::Provider) {
                types_.insert(event.type);
                listed_.emplace(event.at.period, event.type);
            }
        }
    }

    bool covers(int period, EventType type) const {
        return listed_.contains({period, type}) ||
               (types_.contains(type) && listed_.contains({period, EventType::Pass}));
    }

private:
    std::set<EventType> types_;
    std::set<std::pair<int, EventType>> listed_;
};

} // namespace

bool sameOccurrence(const Event& a, const Event& b) {
    return a.at.period == b.at.period && std::abs(a.at.time - b.at.time) <= occurrenceReach && sameKindAndPlayer(a, b);
}

EventList countedEvents(const Match& match) {
    const ConfirmedEvents confirmed(match.events);
    const ProviderCoverage provider(match.events);
    const auto counts = [&](const Event& event) {
        if (event.confirmed() || event.review == Review::Rejected)
            return event.confirmed();
        if (event.source == Source::Detected &&
            (provider.covers(event.at.period, event.type) || provider.covers(event.at.period, listedWith(event.type))))
            return false;
        const bool typeIsLabelled =
            match.labelledTypes.empty()
                ? event.type != EventType::Other
                : match.labelledTypes.contains(event.type) || match.labelledTypes.contains(listedWith(event.type));
        return !(typeIsLabelled && match.labelled.contains(event.at)) && !confirmed.standFor(event);
    };

    EventList counted;
    for (const Event& event : match.events)
        if (counts(event))
            counted.push_back(&event);
    return counted;
}

} // namespace rondo
