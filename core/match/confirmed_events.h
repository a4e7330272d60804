#pragma once

#include "match/event.h"

namespace rondo {

/// The events that a person made or accepted. Counting and the review both ask here what those have settled.
class ConfirmedEvents {
public:
    /// `events` are in order of time, and must outlive it.
    explicit ConfirmedEvents(const std::vector<Event>& events);

    /// Whether one of them is the sameOccurrence() as `event`. For a detected goal, any goal of that side within ten
    /// seconds is, since they may differ on who scored it and on whether it is an own goal.
    bool standFor(const Event& event) const;

private:
    EventList events_;
};

} // namespace rondo
