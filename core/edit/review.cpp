#include "edit/review.h"

#include "detect/align/alignment.h"
#include "edit/event_edits.h"
#include "match/confirmed_events.h"
#include "match/goals.h"

namespace rondo {

EventList reviewQueue(const Match& match) {
    const ConfirmedEvents confirmed(match.events);
    EventList queue;
    for (const Event& event : match.events)
        if (event.review == Review::Pending &&
            (event.source == Source::Detected ? !confirmed.standFor(event) : likelierPlayer(event).has_value()))
            queue.push_back(&event);
    std::ranges::stable_sort(queue, {}, [](const Event* event) {
        const bool lacksScorer = scoringTeam(*event) != Team::None && event->player.isEmpty();
        const bool isAttempt = event->type == EventType::Shot || event->type == EventType::OwnGoal;
        return std::tuple(!lacksScorer, !isAttempt, event->confidence.value_or(0));
    });
    return queue;
}

void acceptEvent(Event& event) {
    event.review = Review::Accepted;
    clearAlignmentFlags(event);
}

void acceptEventAs(Event& event, const Code& code) {
    retypeEvent(event, code.type);
    if (code.outcome != Outcome::Unknown)
        setEventOutcome(event, code.outcome);
    if (code.setPiece != SetPiece::None)
        event.setPiece = code.setPiece;
    if (code.team != Team::None && code.team != event.team)
        setEventPlayer(event, {code.team, {}});
    acceptEvent(event);
}

void recreditEvent(Event& event) {
    setEventPlayer(event, likelierPlayer(event).value_or(event.playerKey()));
    acceptEvent(event);
}

void acceptEventAt(Match& match, EventId id, Micros time) {
    if (Event* event = match.findEvent(id)) {
        event->originalTime = event->originalTime.value_or(event->at.time);
        acceptEvent(*event);
        shiftEvents(match, {id}, time - event->at.time);
    }
}

} // namespace rondo
