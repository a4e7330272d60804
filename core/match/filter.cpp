#include "match/filter.h"

#include <algorithm>

namespace rondo {
namespace {

template <class Value>
bool allows(const std::set<Value>& chosen, const Value& value) {
    return chosen.empty() || chosen.contains(value);
}

} // namespace

std::optional<Direction> directionOf(const Event& event, const MatchSetup& match) {
    const Point path = (event.endPlace - event.place) * match.attackSign(event.team, event.at.period);
    if (!path.known())
        return std::nullopt;
    if (std::abs(path.x) <= std::abs(path.y))
        return Direction::Sideways;
    return path.x > 0 ? Direction::Forward : Direction::Backward;
}

bool Filter::accepts(const Event& event, const MatchSetup& match) const {
    const bool kindIsChosen = (types.empty() && codes.empty()) || types.contains(event.type) ||
                              (event.type == EventType::Other && codes.contains(event.code));
    const bool hasChosenLabel = labels.empty() || std::ranges::any_of(event.labels, [this](const Label& label) {
                                    return labels.contains(label.text);
                                });
    const std::optional<Direction> direction = directionOf(event, match);
    const double length = distance(event.place, event.endPlace);
    return kindIsChosen && hasChosenLabel && (!team || event.team == *team) && allows(players, event.playerKey()) &&
           allows(receivers, {event.team, event.receiver}) && allows(periods, event.at.period) &&
           allows(outcomes, event.outcome) && allows(setPieces, event.setPiece) &&
           (directions.empty() || (direction && directions.contains(*direction))) &&
           (!minLength || length >= *minLength) && (!maxLength || length <= *maxLength) &&
           (!zone || zone->contains(event.place * match.attackSign(event.team, event.at.period))) &&
           (!minConfidence || event.confirmed() || event.confidence.value_or(1) >= *minConfidence) &&
           (!source || (event.source == *source && event.review != Review::Rejected));
}

EventList Filter::apply(const Match& match) const {
    EventList events;
    if (source)
        for (const Event& event : match.events)
            events.push_back(&event);
    else
        events = countedEvents(match);
    std::erase_if(events, [&](const Event* event) { return !accepts(*event, match); });
    return events;
}

} // namespace rondo
