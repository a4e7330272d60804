#include "match/filter.h"

#include "base/format.h"
#include "base/tr.h"
#include "match/counted_match.h"
#include "match/filter_words.h"

#include <algorithm>

namespace rondo {
namespace {

template <class Value>
bool allows(const std::set<Value>& chosen, const Value& value) {
    return chosen.empty() || chosen.contains(value);
}

bool allowsContext(const Filter& filter, const Event& event, const MatchSetup& match) {
    const EventContext& context = event.context;
    const bool endIsChosen = allows(filter.moveEnds, context.moveEnd) ||
                             (context.moveEnd == MoveEnd::Goal && filter.moveEnds.contains(MoveEnd::Shot));
    return endIsChosen && allows(filter.states, context.state) &&
           (allows(filter.phases, context.withBall) || allows(filter.phases, context.withoutBall)) &&
           (!filter.firstMinute || match.minuteAt(event.at) >= *filter.firstMinute) &&
           (!filter.lastMinute || match.minuteAt(event.at) <= *filter.lastMinute) &&
           (!filter.minThreat || (context.threat && *context.threat >= *filter.minThreat));
}

bool allowsPath(const Filter& filter, const Event& event, const MatchSetup& match) {
    const auto direction = filter.directions.empty() ? std::nullopt : directionOf(event, match);
    return (filter.directions.empty() || (direction && filter.directions.contains(*direction))) &&
           (!filter.minLength || distance(event.place, event.endPlace) >= *filter.minLength) &&
           (!filter.maxLength || distance(event.place, event.endPlace) <= *filter.maxLength) &&
           (!filter.zone || filter.zone->contains(event.place * match.attackSign(event.team, event.at.period)));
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
                              (event.goesByCode() && codes.contains(event.code));
    const auto hasChosenLabel = [this](const Label& label) { return labels.contains(label.text); };
    // The library asks this of millions of events, so nothing is worked out for a criterion that is not set.
    return kindIsChosen && (!team || event.team == *team) && allows(periods, event.at.period) &&
           allows(outcomes, event.outcome) &&
           allows(setPieces, restartItself ? event.setPiece : event.moveStart.value_or(event.setPiece)) &&
           allowsContext(*this, event, match) && (players.empty() || players.contains(event.playerKey())) &&
           (receivers.empty() || receivers.contains({event.team, event.receiver})) &&
           (labels.empty() || std::ranges::any_of(event.labels, hasChosenLabel)) && allowsPath(*this, event, match) &&
           (!minConfidence || event.confirmed() || event.confidence.value_or(1) >= *minConfidence) &&
           (!source || (event.source == *source && event.review != Review::Rejected));
}

EventList Filter::apply(const CountedMatch& match) const {
    EventList events;
    if (source)
        for (const Event& event : match.events)
            events.push_back(&event);
    else
        events = match.counted;
    if (*this != Filter())
        std::erase_if(events, [&](const Event* event) { return !accepts(*event, match); });
    if (!asksForMoments(*this))
        return events;
    const auto firstMoment = std::ssize(events);
    for (const Event& moment : match.moments)
        if (accepts(moment, match))
            events.push_back(&moment);
    std::ranges::inplace_merge(events, events.begin() + firstMoment, {}, &Event::at);
    return events;
}

bool Filter::covers(const PlayerKey& player, int period) const {
    return (!team || player.team == *team) && allows(players, player) && allows(periods, period);
}

template <>
std::span<const Named<Direction>> allNamed() {
    static constexpr Named<Direction> names[] = {
        {Direction::Forward, "forward", QT_TRANSLATE_NOOP("Names", "Forward")},
        {Direction::Sideways, "sideways", QT_TRANSLATE_NOOP("Names", "Sideways")},
        {Direction::Backward, "backward", QT_TRANSLATE_NOOP("Names", "Backward")},
    };
    return names;
}

QStringList describe(const Filter& filter, const MatchSetup& match) {
    QStringList phrases;
    const auto list = [&](const auto& values, const auto& name) {
        QStringList names;
        for (const auto& value : values)
            names << name(value);
        if (!names.isEmpty())
            phrases << names.join(", ");
    };
    const auto title = [](auto value) { return titleOf(value); };
    const auto player = [&](const PlayerKey& key) {
        const QString name = match.playerName(key);
        return name == key.number ? match.teamName(key.team) + ' ' + name : name;
    };
    list(filter.types, title);
    list(filter.codes, [](const QString& code) { return codeTitle(code); });
    if (filter.team)
        phrases << match.teamName(*filter.team);
    list(filter.players, player);
    list(filter.receivers, [&](const PlayerKey& key) { return Tr::tr("To %1").arg(player(key)); });
    list(filter.outcomes, title);
    list(filter.periods, periodName);
    list(filter.setPieces, title);
    if (filter.restartItself && !filter.setPieces.empty())
        phrases << Tr::tr("Only the restart itself");
    list(filter.phases, title);
    list(filter.moveEnds, title);
    list(filter.states, title);
    if (filter.firstMinute)
        phrases << Tr::tr("From minute %L1").arg(*filter.firstMinute);
    if (filter.lastMinute)
        phrases << Tr::tr("Up to minute %L1").arg(*filter.lastMinute);
    if (filter.minThreat)
        phrases << Tr::tr("Threat from %L1").arg(*filter.minThreat);
    list(filter.directions, title);
    list(filter.labels, qOverload<const QString&>(codeTitle));
    if (filter.minLength)
        phrases << Tr::tr("At least %L1 m").arg(*filter.minLength);
    if (filter.maxLength)
        phrases << Tr::tr("At most %L1 m").arg(*filter.maxLength);
    if (filter.zone)
        phrases << Tr::tr("In a zone");
    if (filter.source)
        phrases << titleOf(*filter.source);
    if (filter.minConfidence)
        phrases << Tr::tr("Confidence from %1").arg(formatPercent(*filter.minConfidence));
    return phrases;
}

} // namespace rondo
