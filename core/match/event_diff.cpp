#include "match/event_diff.h"

#include "base/changed_run.h"

#include <unordered_map>

namespace rondo {
namespace {

/// Places in the two lists.
struct ChangedPlaces {
    std::vector<std::size_t> removed;
    std::vector<std::size_t> added;
};

ChangedPlaces changedPlaces(const std::vector<Event>& before, const std::vector<Event>& after) {
    // Most edits change one event, so all before and after it can be passed over.
    const ChangedRun<Event> run = changedRun(before, after);

    std::unordered_map<EventId, const Event*> unmatched(run.before.size());
    for (const Event& event : run.before)
        unmatched.emplace(event.id, &event);
    ChangedPlaces places;
    for (const Event& event : run.after) {
        const auto found = unmatched.find(event.id);
        if (found != unmatched.end() && *found->second == event)
            unmatched.erase(found);
        else
            places.added.push_back(std::size_t(&event - after.data()));
    }
    for (const auto& [id, event] : unmatched)
        places.removed.push_back(std::size_t(event - before.data()));
    std::ranges::sort(places.removed);
    return places;
}

void takeOutFilledIn(Event& edited, const Event& shown, const Event& stated) {
    const auto restore = [&](auto field) {
        if (edited.*field == shown.*field)
            edited.*field = stated.*field;
    };
    restore(&Event::place);
    restore(&Event::endTime);
    restore(&Event::endPlace);
    restore(&Event::receiver);
    restore(&Event::outcome);
    restore(&Event::moveStart);
}

} // namespace

EventDiff diffEvents(const std::vector<Event>& before, const std::vector<Event>& after) {
    const ChangedPlaces places = changedPlaces(before, after);
    EventDiff diff;
    for (const std::size_t place : places.removed)
        diff.removed.push_back(before[place]);
    for (const std::size_t place : places.added)
        diff.added.push_back(after[place]);
    return diff;
}

EventDiff statedDiff(const std::vector<Event>& stated, const std::vector<Event>& shown,
                     const std::vector<Event>& edited) {
    const ChangedPlaces places = changedPlaces(shown, edited);
    std::unordered_map<EventId, std::size_t> placeOfId;
    EventDiff diff;
    for (const std::size_t place : places.removed) {
        placeOfId.emplace(shown[place].id, place);
        diff.removed.push_back(stated[place]);
    }
    for (const std::size_t place : places.added) {
        Event& event = diff.added.emplace_back(edited[place]);
        if (const auto before = placeOfId.find(event.id); before != placeOfId.end())
            takeOutFilledIn(event, shown[before->second], stated[before->second]);
    }
    return diffEvents(diff.removed, diff.added);
}

} // namespace rondo
