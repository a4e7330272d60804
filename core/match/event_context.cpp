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

/// Finds the move and the phase of moments that never go back in time, without a search.
class ContextWalk {
public:
    ContextWalk(const std::vector<Move>& moves, std::span<const PhaseSpan> phases) : moves_(moves), phases_(phases) {}

    /// As EventContext::move.
    std::int32_t moveAt(Moment moment) {
        while (movesBegun_ < moves_.size() && moves_[movesBegun_].begin <= moment)
            ++movesBegun_;
        return movesBegun_ > 0 && moment <= moves_[movesBegun_ - 1].last ? std::int32_t(movesBegun_ - 1) : -1;
    }

    const PhaseSpan* phaseAt(Moment moment) {
        while (phases_.size() > 1 && phases_[1].span.start() <= moment)
            phases_ = phases_.subspan(1);
        return !phases_.empty() && phases_.front().span.contains(moment) ? &phases_.front() : nullptr;
    }

private:
    const std::vector<Move>& moves_;
    std::size_t movesBegun_ = 0;
    std::span<const PhaseSpan> phases_; ///< from the last that has begun
};

/// When the last touch or stoppage of each move is over. The wait for the next restart belongs to the move, but is not
/// worth watching.
std::vector<Micros> lastActions(const EventList& counted, const std::vector<Move>& moves) {
    std::vector<Micros> ends(moves.size());
    std::ranges::transform(moves, ends.begin(), [](const Move& move) { return move.begin.time; });
    ContextWalk walk(moves, {});
    for (const Event* event : counted)
        if (const std::int32_t move = isOnBall(*event) || stopsPlay(*event) ? walk.moveAt(event->at) : -1; move >= 0)
            ends[std::size_t(move)] = event->endTime.value_or(event->at.time);
    return ends;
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
    static const Measured unmeasured;
    const Measured& measured = match.measured ? *match.measured : unmeasured;
    for (std::vector<Event>* events : {&match.events, &match.moments}) {
        ContextWalk walk(moves, measured.phases);
        for (Event& event : *events) {
            EventContext& context = event.context = {.move = walk.moveAt(event.at)};
            if (context.move >= 0) {
                context.moveEnd = moves[std::size_t(context.move)].end;
                context.moveEndTime = ends[std::size_t(context.move)];
            }
            if (match.scoreIsKnown && event.team != Team::None)
                context.state = stateBefore(event, goals);
            if (const PhaseSpan* phase = walk.phaseAt(event.at)) {
                context.withBall = phase->withBall;
                context.withoutBall = phase->withoutBall;
            }
            if (const auto threat = measured.threat.find(event.id); threat != measured.threat.end())
                context.threat = threat->second;
        }
    }
}

} // namespace rondo
