#include "match/event_context.h"

#include "match/complete_events.h"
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

/// When the last touch or stoppage of each move is over. The wait for the next restart belongs to the move, but is not
/// worth watching.
std::vector<Micros> lastActions(const EventList& counted, const std::vector<Move>& moves) {
    std::vector<Micros> ends(moves.size());
    std::ranges::transform(moves, ends.begin(), [](const Move& move) { return move.begin.time; });
    for (const Event* event : counted)
        if (const Move* move = isOnBall(*event) || stopsPlay(*event) ? moveAt(moves, event->at) : nullptr)
            ends[std::size_t(move - moves.data())] = event->endTime.value_or(event->at.time);
    return ends;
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
    const std::vector<Micros> ends = lastActions(match.counted, moves);
    for (std::vector<Event>* events : {&match.events, &match.moments}) {
        for (Event& event : *events) {
            event.context = {};
            if (const Move* move = moveAt(moves, event.at)) {
                event.context.move = std::int32_t(move - moves.data());
                event.context.moveEnd = move->end;
                event.context.moveEndTime = ends[std::size_t(event.context.move)];
            }
            if (match.scoreIsKnown && event.team != Team::None)
                event.context.state = stateBefore(event, goals);
            if (match.measured)
                addMeasured(event, *match.measured);
        }
    }
}

} // namespace rondo
