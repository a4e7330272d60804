#pragma once

#include "match/counted_match.h"

namespace rondo {

struct Lane {
    QString title;
    std::optional<Rgb> colour; ///< a club code's own
    EventList events;
};

/// One lane for each club code and each type among `events`. A provider's own types share one.
std::vector<Lane> lanesOf(const EventList& events, const CodeLayout& codes);

/// The end of a span, or the instant of any other event.
Moment drawnEnd(const Event& event);

} // namespace rondo
