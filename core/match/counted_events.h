#pragma once

#include "match/match.h"

namespace rondo {

/// Points into a Match, in order of time.
using EventList = std::vector<const Event*>;

/// The events that statistics count, so that a pass which was labelled, provided and detected counts once:
/// all that a person made or accepted; and, outside fully labelled stretches, the provider's events, or for a type
/// that the provider lacks the detections, unless a confirmed event already stands for them.
EventList countedEvents(const Match& match);

/// Whether two events are probably one occurrence: the same type and team, within a second, and no other player.
bool sameOccurrence(const Event& a, const Event& b);

struct Score {
    std::array<int, 2> goals{};    ///< home, away; with own goals, without the shoot-out
    std::array<int, 2> shootOut{}; ///< home, away

    bool operator==(const Score&) const = default;
};

Score scoreOf(const EventList& events);

} // namespace rondo
