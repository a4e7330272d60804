#include "match/repeats.h"

#include "match/event_pairs.h"

namespace rondo {

std::size_t removeRepeats(std::vector<Event>& incoming, const std::vector<Event>& known) {
    if (known.empty())
        return 0;
    EventPairs pairs(pointersTo(known), pointersTo(incoming));
    pairs.pair(occurrenceReach,
               [](const Event& a, const Event& b) { return a.source == b.source && sameKindAndPlayer(a, b); });
    return std::erase_if(incoming, [&](const Event& event) {
        return pairs.partnerOf(std::size_t(&event - incoming.data())) != nullptr;
    });
}

} // namespace rondo
