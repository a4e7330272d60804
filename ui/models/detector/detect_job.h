#pragma once

#include "document/workspace.h"

namespace rondo {

/// Detects in the open match with the detector in use, in the background, and merges the result as one undo step.
/// Where labels or a provider's events would hide the detections, the filter is set to show them. `done` may be empty.
void detectInBackground(Workspace& workspace, const std::function<void()>& done = {});

/// The same for the periods that periodsToDetect() names, if there are any.
void detectInBackgroundIfNeeded(Workspace& workspace);

} // namespace rondo
