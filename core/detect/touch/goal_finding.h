#pragma once

#include "detect/touch/stoppages.h"

namespace rondo::possession {

/// Looks for the goal before the last of `stoppages`, which ends with a kick-off or with the recording. Where there is
/// one, that stoppage begins with it and takes in those since, in which the ball was only being fetched.
///
/// A kick-off means a goal unless it opens the period or is taken again. Without one, the ball's own path must show it.
void findGoal(const TrackedPlay& play, const std::vector<Candidate>& candidates, const StoppageEvidence& evidence,
              std::vector<Stoppage>& stoppages);

} // namespace rondo::possession
