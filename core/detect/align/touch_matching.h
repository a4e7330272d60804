#pragma once

#include "base/progress.h"
#include "detect/touch/touches.h"

namespace rondo {

enum class TouchRole : std::uint8_t { Gains, Plays, Either };

/// What a source says of one touch.
struct ReportedTouch {
    Micros time = 0;
    PlayerKey player; ///< no number where the player is unnamed or not tracked
    TouchRole role = TouchRole::Either;
    Point place; ///< may be unknown
};

/// Returns how far the reports' clock is ahead of the touches', up to two hours either way. It returns nothing where no
/// offset stands out.
std::optional<Micros> clockOffset(const std::vector<ReportedTouch>& reports, const std::vector<Touch>& touches);

/// Returns for each report its touch, or null. The reports must be in the source's order. A touch is gained once and
/// played once.
std::vector<const Touch*> matchTouches(std::vector<ReportedTouch> reports, const std::vector<Touch>& touches,
                                       Micros offset, const Progress& progress);

/// Returns whether `touch` is by somebody other than the reported player or team.
bool contradicts(const Touch& touch, const ReportedTouch& report);

} // namespace rondo
