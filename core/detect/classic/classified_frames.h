#pragma once

#include "base/progress.h"
#include "detect/classic/vote.h"

namespace rondo::classic {

/// A frame in which some classifier sees an event.
struct ClassifiedFrame {
    Moment at;
    Point place;
    Predictions predictions{};
    PlayerKey player;    ///< the nearest to the ball
    double impulse = 0;  ///< see impulseOf()
    int passage = 0;     ///< of unbroken play: the number of stoppages before it
    Micros interval = 0; ///< to the next frame
    double gap = 0;      ///< metres from `player` to the ball
};

/// The frames are in order of time. Classifying them is the slow part, and any vote can then be tried at once.
using ClassifiedFrames = std::vector<ClassifiedFrame>;

/// Counts the votes and merges neighbouring frames into events. Who touches the ball next completes them: it gives a
/// pass its end and outcome, a first-time pass its reception, and makes gaining an opponent's ball a recovery.
std::vector<Event> eventsOf(const ClassifiedFrames& classifiedFrames, const Vote& vote);

struct HeldOutFrames {
    Gold gold;
    ClassifiedFrames classifiedFrames;
};

/// Returns the vote with the best F1, type by type, over every rule that three classifiers allow. The classifiers must
/// not have been trained on the play in `heldOut`.
Vote searchVote(const std::vector<HeldOutFrames>& heldOut, const Progress& progress);

} // namespace rondo::classic
