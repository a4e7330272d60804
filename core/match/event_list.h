#pragma once

#include "match/event.h"

namespace rondo {

/// All of `events`, which must outlive the list.
inline EventList pointersTo(const std::vector<Event>& events) {
    EventList list;
    list.reserve(events.size());
    for (const Event& event : events)
        list.push_back(&event);
    return list;
}

} // namespace rondo
