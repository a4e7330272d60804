#include "match/event_context.h"

#include "match/goals.h"

#include <algorithm>

namespace rondo {
namespace {

/// `goals` are all that count, in order.
GameState stateBefore(const Event& event, const EventList& goals) {
    int lead = 0;
    for (const Event* goal : goals)
        if (goal->at < event.at)
            lead += scoringTeam(*goal) == event.team ? 1 : -1;
    return lead > 0 ? GameState::Leading : lead < 0 ? GameState::Trailing : GameState::Level;
}

void addMeasured(Event& event, const Measured& measured) {
    if (const PhaseSpan* phase = phaseAt(measured.phases, event.at)) {
        event.context.withBall = phase->withBall;
        event.context.withoutBall = phase->withoutBall;
    }
    if (const auto threat = measured.threat.find(event.id); threat != measured.threat.end())
        event.context.threat = threat->second;
}

} // namespace

const PhaseSpan* phaseAt(const std::vector<PhaseSpan>& phases, Moment moment) {
    const auto later =
        std::ranges::upper_bound(phases, moment, {}, [](const PhaseSpan& phase) { return phase.span.start(); });
    return later != phases.begin() && std::prev(later)->span.contains(moment) ? &*std::prev(later) : nullptr;
}

void markContexts(CountedMatch& match, const std::vector<Move>& moves) {
    EventList goals;
    for (const Event* event : match.counted)
        if (scoringTeam(*event) != Team::None && event->at.period != shootOutPeriod)
            goals.push_back(event);
    for (std::vector<Event>* events : {&match.events, &match.moments}) {
        for (Event& event : *events) {
            event.context = {};
            if (const Move* move = moveAt(moves, event.at)) {
                event.context.move = std::int32_t(move - moves.data());
                event.context.moveEnd = move->end;
                event.context.moveEndTime = move->last.time;
            }
            if (match.scoreIsKnown && event.team != Team::None)
                event.context.state = stateBefore(event, goals);
            if (match.measured)
                addMeasured(event, *match.measured);
        }
    }
}

} // namespace rondo
