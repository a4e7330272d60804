#include "match/moves.h"

#include "match/complete_events.h"
#include "match/goals.h"

#include <algorithm>

namespace rondo {
namespace {

/// A ball that comes back to the attackers within this time was never the opponents'.
constexpr Micros longestSecondBall = 5 * oneSecond;

/// Whether the touch `play[index]` by an opponent of `team` ends that team's move.
bool takesTheBall(const EventList& play, std::size_t index, Team team) {
    const Event& event = *play[index];
    const Event* next = index + 1 < play.size() ? play[index + 1] : nullptr;
    const bool comesBack = next && next->team == team && next->at <= event.at + longestSecondBall;
    const bool onlyDefends =
        event.type == EventType::Clearance || event.type == EventType::Save || event.type == EventType::Touch;
    return event.type == EventType::Shot || (!comesBack && !onlyDefends);
}

/// The move that begins with the touch `play[index]`. It leaves `index` at the first event after the move.
Move takeMove(const EventList& play, std::size_t& index) {
    const Event& first = *play[index];
    Move move{.team = first.team, .restart = first.setPiece, .begin = first.at};
    const Event* lastTouch = &first;
    bool hasShot = first.type == EventType::Shot;
    const auto endingAt = [&](Moment last, MoveEnd end) {
        move.last = std::max(last, move.begin);
        move.end = hasShot && end != MoveEnd::Goal ? MoveEnd::Shot : end;
        return move;
    };
    const auto outOfPlay = [&] {
        const bool gaveItAway = lastTouch->team == move.team && lastTouch->outcome == Outcome::Out;
        return gaveItAway ? MoveEnd::Lost : MoveEnd::Stoppage;
    };
    ++index;
    if (first.isGoal())
        return endingAt(first.at, MoveEnd::Goal);
    for (; index < play.size() && play[index]->at <= lastTouch->at + longestSilence; ++index) {
        const Event& event = *play[index];
        if (event.setPiece != SetPiece::None)
            return endingAt(event.at - 1, outOfPlay());
        const bool byOpponent = move.team != Team::None && event.team == opponentOf(move.team);
        if (stopsPlay(event) || (event.isGoal() && !byOpponent)) {
            ++index;
            const bool scored = event.isGoal() || (move.team != Team::None && scoringTeam(event) == move.team);
            return endingAt(event.at, scored ? MoveEnd::Goal : outOfPlay());
        }
        if (byOpponent && takesTheBall(play, index, move.team))
            return endingAt(event.at - 1, MoveEnd::Lost);
        // A restart that was coded with no team is that of whoever passes or shoots next.
        if (move.team == Team::None && (event.type == EventType::Pass || event.type == EventType::Shot))
            move.team = event.team;
        hasShot = hasShot || event.type == EventType::Shot;
        lastTouch = &event;
    }
    const bool restartFollows = index < play.size() && play[index]->setPiece != SetPiece::None;
    return endingAt(lastTouch->at + longestSilence, restartFollows ? outOfPlay() : MoveEnd::Unknown);
}

} // namespace

std::vector<Move> movesOf(const EventList& counted) {
    EventList play;
    for (const Event* event : counted)
        if (isOnBall(*event) || stopsPlay(*event))
            play.push_back(event);
    std::vector<Move> moves;
    for (std::size_t index = 0; index < play.size();) {
        if (isOnBall(*play[index]))
            moves.push_back(takeMove(play, index));
        else
            ++index;
    }
    return moves;
}

const Move* moveAt(const std::vector<Move>& moves, Moment moment) {
    const auto later = std::ranges::upper_bound(moves, moment, {}, &Move::begin);
    return later != moves.begin() && moment <= std::prev(later)->last ? &*std::prev(later) : nullptr;
}

} // namespace rondo
