#pragma once

#include "base/progress.h"
#include "detect/touch/touches.h"

namespace rondo {

enum class TouchRole : std::uint8_t { Gains, Plays, Either };

/// What a source says of one touch.
struct TouchClaim {
    Micros time = 0;
    PlayerKey player; ///< no number where the player is unnamed or not tracked
    TouchRole role = TouchRole::Either;
    Point place; ///< may be unknown
};

/// How far the claims' clock is ahead of the touches'; nothing where no offset stands out.
std::optional<Micros> clockOffset(const std::vector<TouchClaim>& claims, const std::vector<Touch>& touches);

/// For each claim, given in the source's order, its touch or null. A touch is gained once and played once.
std::vector<const Touch*> matchTouches(std::vector<TouchClaim> claims, const std::vector<Touch>& touches, Micros offset,
                                       const Progress& progress);

/// Whether `touch` is by another than the claimed player or team.
bool contradicts(const Touch& touch, const TouchClaim& claim);

} // namespace rondo
