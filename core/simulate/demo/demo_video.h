#pragma once

#include "base/progress.h"
#include "match/match.h"

namespace rondo {

/// Films the tracking of `match` from a camera's perspective, with the sound of its kicks, as an MP4 at `path`.
/// Returns it synced.
VideoSource renderDemoVideo(const Match& match, const QString& path, const Progress& progress = {});

/// The same in the user's data folder, where the video of an equal match is found again without rendering.
VideoSource storedDemoVideo(const Match& match, const Progress& progress = {});

} // namespace rondo
