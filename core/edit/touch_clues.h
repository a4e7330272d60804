#pragma once

#include "detect/touch/touches.h"

#include <array>

namespace rondo {

/// What speaks for a touch as the one that a key means.
enum TouchClue : std::uint8_t {
    Sureness,      ///< the detector's log-odds that the player has or plays the ball
    NamedSo,       ///< the logarithm of its chance that the touch is of the key's type
    NamedSoNearby, ///< the same for any player's touch at that instant, and any kick or any gain
    AtRightEnd,    ///< the touch is the last of the player's turn for a kick, and the first for a gain
    HadBallBefore, ///< like the next three, 0 or 1
    OpponentBefore,
    HasBallAfter,
    OpponentAfter,
    BallDistance, ///< a logarithm, as is the next
    BallSpeedAfter,
    BallLeavesThem, ///< the cosine between the way from the player to the ball and the ball's way on
    TouchClueCount
};

using TouchClues = std::array<double, TouchClueCount>;

/// Returns the clues of `touch`, one of `touches`, for the key of a kick, a reception, a recovery or a save.
TouchClues cluesOf(const PeriodTracks& tracks, const std::vector<Touch>& touches, const Touch& touch, EventType type);

/// Returns the log-odds that a unit of each clue adds for such a key. All kicks share theirs.
const TouchClues& clueWeights(EventType type);

} // namespace rondo
