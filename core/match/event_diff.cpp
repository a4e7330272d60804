#include "match/event_diff.h"

#include <span>
#include <unordered_map>

namespace rondo {

EventDiff diffEvents(const std::vector<Event>& before, const std::vector<Event>& after) {
    // Most edits change one event, so all before and after it can be passed over.
    std::span<const Event> old = before;
    std::span<const Event> now = after;
    const auto sameAtStart = std::size_t(std::ranges::mismatch(old, now).in1 - old.begin());
    old = old.subspan(sameAtStart);
    now = now.subspan(sameAtStart);
    const auto sameAtEnd =
        std::size_t(std::mismatch(old.rbegin(), old.rend(), now.rbegin(), now.rend()).first - old.rbegin());
    old = old.first(old.size() - sameAtEnd);
    now = now.first(now.size() - sameAtEnd);

    std::unordered_map<EventId, const Event*> unmatched(old.size());
    for (const Event& event : old)
        unmatched.emplace(event.id, &event);
    EventDiff diff;
    for (const Event& event : now) {
        const auto found = unmatched.find(event.id);
        if (found != unmatched.end() && *found->second == event)
            unmatched.erase(found);
        else
            diff.added.push_back(event);
    }
    for (const Event& event : old)
        if (unmatched.contains(event.id))
            diff.removed.push_back(event);
    return diff;
}

} // namespace rondo
