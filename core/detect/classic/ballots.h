#pragma once

#include "base/progress.h"
#include "detect/classic/vote.h"

namespace rondo::classic {

/// A frame in which some classifier sees an event.
struct Ballot {
    Moment at;
    Point place;
    Opinions opinions{};
    PlayerKey player;    ///< the nearest to the ball
    double impulse = 0;  ///< see impulseOf()
    int spell = 0;       ///< counts the stoppages before it
    Micros interval = 0; ///< to the next frame
    double gap = 0;      ///< metres from `player` to the ball
};

/// In order of time. Classifying is the slow part; any vote can then be tried on its ballots at once.
using Ballots = std::vector<Ballot>;

/// Counts the votes and merges neighbouring frames into events. Who touches the ball next completes them: it gives a
/// pass its end and outcome, a first-time pass its reception, and makes gaining an opponent's ball a recovery.
std::vector<Event> eventsOf(const Ballots& ballots, const Vote& vote);

struct GoldBallots {
    Gold gold;
    Ballots ballots;
};

/// The vote with the best F1, type by type, over every rule that three classifiers allow. Pass ballots of play that the
/// classifiers were not trained on.
Vote searchVote(const std::vector<GoldBallots>& heldOut, const Progress& progress);

} // namespace rondo::classic
