#include "match/move_start.h"

#include "match/complete_events.h"

namespace rondo {
namespace {

/// By then the teams have left their places for the restart.
constexpr Micros longestMove = 20 * oneSecond;
/// A ball that comes back to the attackers within this time was never the opponents'.
constexpr Micros longestSecondBall = 5 * oneSecond;

struct Move {
    SetPiece restart;
    Moment begin;
    Moment last; ///< the last instant that belongs to it
};

/// `play` holds the touches and stoppages, and `play[first]` is a restart.
Move moveFrom(const EventList& play, std::size_t first) {
    const Event& restart = *play[first];
    const Moment limit = restart.at + longestMove;
    const auto endingAt = [&](Moment last) { return Move{restart.setPiece, restart.at, std::max(last, restart.at)}; };
    if (restart.isGoal())
        return endingAt(restart.at);
    for (std::size_t index = first + 1; index < play.size() && play[index]->at <= limit; ++index) {
        const Event& event = *play[index];
        if (event.setPiece != SetPiece::None)
            return endingAt(event.at - 1);
        const bool byOpponent = restart.team != Team::None && event.team == opponentOf(restart.team);
        if (stopsPlay(event) || (event.isGoal() && !byOpponent))
            return endingAt(event.at);
        if (!byOpponent)
            continue;
        const Event* next = index + 1 < play.size() ? play[index + 1] : nullptr;
        const bool comesBack = next && next->team == restart.team && next->at <= event.at + longestSecondBall;
        const bool onlyDefends =
            event.type == EventType::Clearance || event.type == EventType::Save || event.type == EventType::Touch;
        if (!comesBack && !onlyDefends)
            return endingAt(event.at - 1);
    }
    return endingAt(limit);
}

} // namespace

std::optional<SetPiece> moveStartOfPattern(const QString& playPattern) {
    static const QHash<QString, SetPiece> patterns{
        {"regular play", SetPiece::None},       {"from counter", SetPiece::None},
        {"from keeper", SetPiece::None},        {"from corner", SetPiece::Corner},
        {"from free kick", SetPiece::FreeKick}, {"from throw in", SetPiece::ThrowIn},
        {"from goal kick", SetPiece::GoalKick}, {"from kick off", SetPiece::KickOff}};
    const auto found = patterns.find(playPattern.toLower());
    return found == patterns.end() ? std::nullopt : std::optional(*found);
}

void markMoveStarts(std::vector<Event>& events, const EventList& counted) {
    EventList play;
    for (const Event* event : counted)
        if (isOnBall(*event) || stopsPlay(*event))
            play.push_back(event);
    std::vector<Move> moves;
    for (std::size_t index = 0; index < play.size(); ++index)
        if (play[index]->setPiece != SetPiece::None)
            moves.push_back(moveFrom(play, index));

    for (Event& event : events) {
        if (event.setPiece != SetPiece::None)
            event.moveStart = event.setPiece;
        if (!event.moveStart && event.shot)
            event.moveStart = moveStartOfPattern(event.shot->playPattern);
        if (event.moveStart || event.type == EventType::Card || event.type == EventType::Substitution)
            continue;
        const auto later = std::ranges::upper_bound(moves, event.at, {}, &Move::begin);
        if (later != moves.begin() && event.at <= std::prev(later)->last)
            event.moveStart = std::prev(later)->restart;
    }
}

} // namespace rondo
