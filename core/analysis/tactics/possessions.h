#pragma once

#include "match/counted_match.h"

// Who has the ball when, from the events. Everything here is turned so that the team on the ball attacks right.

namespace rondo {

/// A player who is further from the ball, in metres, does not have it.
constexpr double playingDistance = 3.5;

/// One player's time on the ball. A first-time pass has no length.
struct Hold {
    QString player;
    Micros begin = 0;
    Micros end = 0;
    Point from;
    Point to;
    const Event* first = nullptr;
    const Event* last = nullptr; ///< the touch with which it ends, or the last before the ball was taken
    bool isReceived = false;     ///< it began with a complete pass, which ended the hold before
};

/// A stretch in which a team has the ball under control.
struct Spell {
    Stretch span;
    std::vector<Hold> holds; ///< never empty
    bool endsInLoss = false; ///< the opponents won the ball, in open play and not after a shot
};

/// One team's moves until play stops or the opponents have the ball under control. The ball is in contest between its
/// spells.
struct Possession {
    Team team = Team::None;
    int sign = 1;                ///< by which its places are turned
    std::vector<Spell> spells;   ///< never empty
    bool isWonInPlay = false;    ///< from the possession before, with no stoppage between
    bool isWonFromShot = false;  ///< and that one's last touch was a shot
    bool endsInTurnover = false; ///< the opponents took the ball, or it was played out, and not by a shot

    Stretch span() const { return {spells.front().span.period, spells.front().span.begin, spells.back().span.end}; }
    const Event& firstTouch() const { return *spells.front().holds.front().first; }
    const Hold& lastHold() const { return spells.back().holds.back(); }
    /// Where the ball is at `time`: on the straight line between the touches of its spell.
    Point ballAt(Micros time) const;
};

struct Possessions {
    std::vector<Possession> all;   ///< in order
    Stretches contests;            ///< the ball is in play, and neither team has it under control
    std::set<int> followedPeriods; ///< the only ones that have any; see touchesFollowPlay()
};

/// A team has the ball under control in a move that begins with a restart, holds a complete pass or a shot, or in
/// which one player keeps the ball for two seconds.
Possessions possessionsOf(const CountedMatch& match);

/// Whether there are enough `touches`, of both teams, for `played` to be followed from touch to touch.
bool touchesFollowPlay(const EventList& touches, Micros played);

} // namespace rondo
