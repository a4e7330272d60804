#include "match/event_pairs.h"

#include <algorithm>

namespace rondo {
namespace {

void forEachTimeOf(const Event& event, const auto& visit) {
    visit(event.at);
    if (event.originalTime && *event.originalTime != event.at.time)
        visit(Moment{event.at.period, *event.originalTime});
}

} // namespace

bool sameKind(const Event& a, const Event& b) {
    return a.type == b.type && (a.type != EventType::Other || a.code == b.code);
}

bool sameKindAndPlayer(const Event& a, const Event& b) {
    return sameKind(a, b) && (a.team == b.team || a.team == Team::None || b.team == Team::None) &&
           (a.player == b.player || a.player.isEmpty() || b.player.isEmpty());
}

EventPairs::EventPairs(EventList known, EventList incoming)
    : known_(std::move(known)), incoming_(std::move(incoming)), isTaken_(known_.size()), partners_(incoming_.size()) {
    for (std::size_t index = 0; index < known_.size(); ++index)
        forEachTimeOf(*known_[index], [&](Moment time) { knownTimes_.emplace_back(time, index); });
    std::ranges::sort(knownTimes_);
}

void EventPairs::pair(Micros reach, const Rule& rule) {
    // A file may hold any number of events at one instant, so the search for each is bounded.
    constexpr int mostCandidates = 200;
    std::vector<std::tuple<Micros, std::size_t, std::size_t>>
        candidates; // the gap, then places in incoming_ and known_
    for (std::size_t index = 0; index < incoming_.size(); ++index) {
        if (partners_[index])
            continue;
        forEachTimeOf(*incoming_[index], [&](Moment time) {
            auto other = std::ranges::lower_bound(knownTimes_, std::pair(time - reach, std::size_t(0)));
            for (int tried = 0; tried < mostCandidates && other != knownTimes_.end() && other->first <= time + reach;
                 ++tried, ++other)
                if (!isTaken_[other->second] && rule(*known_[other->second], *incoming_[index]))
                    candidates.emplace_back(std::abs(other->first.time - time.time), index, other->second);
        });
    }
    std::ranges::sort(candidates);
    for (const auto& [gap, index, other] : candidates) {
        if (!partners_[index] && !isTaken_[other]) {
            partners_[index] = known_[other];
            isTaken_[other] = true;
        }
    }
}

void EventPairs::pairMoved() {
    pair(10 * oneSecond, [](const Event& a, const Event& b) {
        return a.confirmed() && b.confirmed() && sameKind(a, b) && a.playerKey() == b.playerKey();
    });
}

} // namespace rondo
