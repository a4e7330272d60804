#include "match/counted_match.h"

#include "match/complete_events.h"
#include "match/counted_events.h"
#include "match/event_context.h"
#include "match/goals.h"
#include "match/move_start.h"

namespace rondo {
namespace {

Score scoreOf(const EventList& events) {
    Score score;
    for (const Event* event : events) {
        if (const Team scorer = scoringTeam(*event); scorer != Team::None)
            ++(event->at.period == shootOutPeriod ? score.shootOut : score.goals)[std::size_t(scorer)];
    }
    return score;
}

} // namespace

CountedMatch::CountedMatch(Match stated, MeasuredPtr measures)
    : Match(std::move(stated)), counted(countedEvents(*this)), measured(std::move(measures)),
      moments(measured ? measured->moments : std::vector<Event>()) {
    std::vector<Event*> open;
    open.reserve(counted.size());
    for (const Event* event : counted)
        open.push_back(&events[std::size_t(event - events.data())]);
    completeEvents(*this, open);
    score = scoreOf(counted);
    scoreIsKnown = std::ranges::any_of(counted, [](const Event* event) {
        return event->type == EventType::OwnGoal ||
               (event->type == EventType::Shot && event->outcome != Outcome::Unknown);
    });
    const std::vector<Move> moves = movesOf(counted);
    markContexts(*this, moves);
    markMoveStarts(events, moves);
    markMoveStarts(moments, moves);
}

const Event* CountedMatch::findEvent(EventId eventId) const {
    if (eventId >= 0)
        return Match::findEvent(eventId);
    const auto found = std::ranges::find(moments, eventId, &Event::id);
    return found == moments.end() ? nullptr : &*found;
}

} // namespace rondo
