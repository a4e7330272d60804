#pragma once

#include "match/event.h"

namespace rondo {

/// After so long with no touch, play has stopped or the events do not follow it, as where only shots are tagged.
constexpr Micros longestSilence = 20 * oneSecond;

/// One team's turn on the ball. It lasts until play stops or the opponents keep the ball. It goes on through a save or
/// a clearance that falls to the attackers, so a rebound belongs to it.
struct Move {
    Team team = Team::None;
    SetPiece restart = SetPiece::None; ///< None where the ball was won in open play
    Moment begin;
    Moment last; ///< the last instant that belongs to it
    MoveEnd end = MoveEnd::Unknown;
};

/// The moves of `counted`, in order and with no overlap.
std::vector<Move> movesOf(const EventList& counted);

/// The one of `moves` that `moment` lies in, or null.
const Move* moveAt(const std::vector<Move>& moves, Moment moment);

} // namespace rondo
