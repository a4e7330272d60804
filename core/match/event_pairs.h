#pragma once

#include "match/event_list.h"

#include <functional>

namespace rondo {

/// Two tellings of one occurrence are at most this far apart.
constexpr Micros occurrenceReach = oneSecond;

/// The same type, or the same code for the type Other.
bool sameKind(const Event& a, const Event& b);
/// The same kind, and neither names another team or player than the other does.
bool sameKindAndPlayer(const Event& a, const Event& b);

/// Pairs the events of two lists one to one, in rounds from the strictest rule to the loosest. Neither list need be in
/// order, and their events must outlive it.
class EventPairs {
public:
    using Rule = std::function<bool(const Event& known, const Event& incoming)>;

    EventPairs(EventList known, EventList incoming);

    /// Pairs those that have no partner yet, `rule` accepts, and lie within `reach`, now or before alignment. The
    /// nearest in time pair first.
    void pair(Micros reach, const Rule& rule);
    /// The last round: pairs a person's events of one kind, team and player that lie up to ten seconds apart. Each
    /// list lacks the other's, so they are more likely one event that was moved, or timed otherwise, than two.
    void pairMoved();
    /// Of the incoming event at `index`; null where it has none.
    const Event* partnerOf(std::size_t index) const { return partners_[index]; }

private:
    EventList known_;
    EventList incoming_;
    std::vector<std::pair<Moment, std::size_t>> knownTimes_; ///< in order, each with its place in known_
    std::vector<bool> isTaken_;
    EventList partners_;
};

} // namespace rondo
