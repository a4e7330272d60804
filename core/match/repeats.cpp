#include "match/repeats.h"

#include "match/event_pairs.h"

namespace rondo {
namespace {

EventPairs repeatsIn(const std::vector<Event>& incoming, const std::vector<Event>& known) {
    EventPairs pairs(pointersTo(known), pointersTo(incoming));
    pairs.pair(occurrenceReach,
               [](const Event& a, const Event& b) { return a.source == b.source && sameKindAndPlayer(a, b); });
    return pairs;
}

std::size_t removePaired(std::vector<Event>& incoming, const EventPairs& pairs) {
    return std::erase_if(incoming, [&](const Event& event) {
        return pairs.partnerOf(std::size_t(&event - incoming.data())) != nullptr;
    });
}

} // namespace

std::size_t removeRepeats(std::vector<Event>& incoming, const std::vector<Event>& known) {
    return known.empty() ? 0 : removePaired(incoming, repeatsIn(incoming, known));
}

std::size_t removeRepeatsOfVersion(std::vector<Event>& incoming, const std::vector<Event>& known) {
    if (known.empty())
        return 0;
    constexpr Micros exportRounding = oneSecond / 1000;
    EventPairs pairs = repeatsIn(incoming, known);
    std::size_t unmoved = 0;
    for (std::size_t index = 0; index < incoming.size(); ++index)
        if (const Event* partner = pairs.partnerOf(index))
            unmoved += std::size_t(std::abs(partner->at.time - incoming[index].at.time) <= exportRounding);
    if (2 * unmoved >= std::min(incoming.size(), known.size()))
        pairs.pairMoved();
    return removePaired(incoming, pairs);
}

} // namespace rondo
