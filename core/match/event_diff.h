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

/// What an edit does to the `stated` events. `edited` began as a copy of `shown`, which are the same events as a
/// CountedMatch has them. Whatever counting filled in and the edit left alone is taken out again, so that only what a
/// person or a file has stated is stored.
EventDiff statedDiff(const std::vector<Event>& stated, const std::vector<Event>& shown,
                     const std::vector<Event>& edited);

} // namespace rondo
