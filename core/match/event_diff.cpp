#include "match/event_diff.h"

#include <unordered_map>

namespace rondo {

EventDiff diffEvents(const std::vector<Event>& before, const std::vector<Event>& after) {
    std::unordered_map<EventId, const Event*> unmatched(before.size());
    for (const Event& event : before)
        unmatched.emplace(event.id, &event);
    EventDiff diff;
    for (const Event& event : after) {
        const auto old = unmatched.find(event.id);
        if (old != unmatched.end() && *old->second == event)
            unmatched.erase(old);
        else
            diff.added.push_back(event);
    }
    for (const Event& event : before)
        if (unmatched.contains(event.id))
            diff.removed.push_back(event);
    return diff;
}

} // namespace rondo
