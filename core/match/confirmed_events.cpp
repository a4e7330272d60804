#include "match/confirmed_events.h"

#include "match/counted_events.h"
#include "match/event_pairs.h"
#include "match/goals.h"

#include <algorithm>

namespace rondo {

ConfirmedEvents::ConfirmedEvents(const std::vector<Event>& events) {
    for (const Event& event : events)
        if (event.confirmed())
            events_.push_back(&event);
}

bool ConfirmedEvents::standFor(const Event& event) const {
    constexpr Micros quickestNextGoal = 10 * oneSecond;
    const Team scorer = event.source == Source::Detected ? scoringTeam(event) : Team::None;
    const Micros reach = scorer == Team::None ? occurrenceReach : quickestNextGoal - 1;
    auto other = std::ranges::lower_bound(events_, event.at - reach, {}, &Event::at);
    for (; other != events_.end() && (*other)->at <= event.at + reach; ++other)
        if (sameOccurrence(event, **other) || (scorer != Team::None && scoringTeam(**other) == scorer))
            return true;
    return false;
}

} // namespace rondo
