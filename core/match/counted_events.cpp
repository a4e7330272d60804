#include "match/counted_events.h"

#include <algorithm>

namespace rondo {

bool sameOccurrence(const Event& a, const Event& b) {
    return a.type == b.type && a.at.period == b.at.period && std::abs(a.at.time - b.at.time) <= oneSecond &&
           (a.type != EventType::Other || a.code == b.code) &&
           (a.team == b.team || a.team == Team::None || b.team == Team::None) &&
           (a.player == b.player || a.player.isEmpty() || b.player.isEmpty());
}

EventList countedEvents(const Match& match) {
    EventList confirmed;
    std::set<EventType> providedTypes;
    for (const Event& event : match.events) {
        if (event.confirmed())
            confirmed.push_back(&event);
        if (event.source == Source::Provider)
            providedTypes.insert(event.type);
    }
    const auto isConfirmedAlready = [&](const Event& event) {
        auto other = std::ranges::lower_bound(confirmed, event.at - oneSecond, {}, &Event::at);
        for (; other != confirmed.end() && (*other)->at <= event.at + oneSecond; ++other)
            if (sameOccurrence(event, **other))
                return true;
        return false;
    };
    const auto counts = [&](const Event& event) {
        if (event.confirmed() || event.review == Review::Rejected)
            return event.confirmed();
        if (event.source == Source::Detected && providedTypes.contains(event.type))
            return false;
        const bool typeIsLabelled =
            match.labelledTypes.empty() ? event.type != EventType::Other : match.labelledTypes.contains(event.type);
        return !(typeIsLabelled && match.labelled.contains(event.at)) && !isConfirmedAlready(event);
    };

    EventList counted;
    for (const Event& event : match.events)
        if (counts(event))
            counted.push_back(&event);
    return counted;
}

Score scoreOf(const EventList& events) {
    Score score;
    for (const Event* event : events) {
        if (event->team == Team::None || !(event->isGoal() || event->type == EventType::OwnGoal))
            continue;
        const Team scorer = event->isGoal() ? event->team : opponentOf(event->team);
        ++(event->at.period == shootOutPeriod ? score.shootOut : score.goals)[std::size_t(scorer)];
    }
    return score;
}

} // namespace rondo
