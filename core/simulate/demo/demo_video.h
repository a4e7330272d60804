#pragma once

#include "base/progress.h"
#include "match/match.h"

namespace rondo {

class Draft;

/// Films the tracking of `match` from a camera's perspective, with the sound of its kicks, as an MP4 in `file`,
/// which the caller publishes. Returns it synced and calibrated.
VideoSource renderDemoVideo(const Match& match, Draft& file, const Progress& progress = {});

/// The same in the user's data folder, where the video of an equal match is found again without rendering.
VideoSource storedDemoVideo(const Match& match, const Progress& progress = {});

} // namespace rondo
