#pragma once

#include "match/event.h"

namespace rondo {

/// A changed event is in both lists, under one id.
struct EventDiff {
    std::vector<Event> removed;
    std::vector<Event> added;

    bool empty() const { return removed.empty() && added.empty(); }
};

EventDiff diffEvents(const std::vector<Event>& before, const std::vector<Event>& after);

} // namespace rondo
