#include "match/repeats.h"

#include "match/counted_events.h"

namespace rondo {
namespace {

/// An event with only what sameOccurrence() compares, at one of its times.
struct Occurrence {
    Event event;
    std::size_t index = 0;
};

std::vector<Occurrence> occurrencesOf(const std::vector<Event>& events) {
    std::vector<Occurrence> all;
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Event& event = events[index];
        for (const Micros time : std::set{event.at.time, event.originalTime.value_or(event.at.time)})
            all.push_back({{.at = {event.at.period, time},
                            .type = event.type,
                            .team = event.team,
                            .player = event.player,
                            .source = event.source,
                            .code = event.code},
                           index});
    }
    std::ranges::stable_sort(all, {}, [](const Occurrence& occurrence) { return occurrence.event.at; });
    return all;
}

} // namespace

std::size_t removeRepeats(std::vector<Event>& incoming, const std::vector<Event>& known) {
    if (known.empty())
        return 0;
    // A file may hold any number of events at one instant, so the search for each is bounded.
    constexpr int mostCandidates = 200;
    const std::vector<Occurrence> earlier = occurrencesOf(known);
    const std::vector<Occurrence> later = occurrencesOf(incoming);
    std::vector<bool> isTaken(known.size());
    std::vector<bool> isRepeat(incoming.size());
    // Exact repeats pair first, so that none of them loses its partner to a neighbour.
    for (const Micros reach : {oneSecond / 1000, oneSecond}) {
        for (const auto& [event, index] : later) {
            auto other = std::ranges::lower_bound(earlier, event.at - reach, {},
                                                  [](const Occurrence& occurrence) { return occurrence.event.at; });
            for (int tried = 0; !isRepeat[index] && tried < mostCandidates && other != earlier.end() &&
                                other->event.at <= event.at + reach;
                 ++tried, ++other)
                if (!isTaken[other->index] && other->event.source == event.source &&
                    sameOccurrence(event, other->event))
                    isTaken[other->index] = isRepeat[index] = true;
        }
    }
    return std::erase_if(incoming,
                         [&](const Event& event) { return bool(isRepeat[std::size_t(&event - incoming.data())]); });
}

} // namespace rondo
