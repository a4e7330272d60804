#pragma once

#include "base/progress.h"
#include "media/clips/clip_painter.h"

namespace rondo {

enum class ClipGrouping : std::uint8_t { Reel, PerClip, PerPlayer };

struct ClipExport {
    ClipView view = ClipView::Video; ///< wherever there is no video, the pitch takes its place
    ClipGrouping grouping = ClipGrouping::Reel;
    bool captions = true;
    bool sound = true;
    std::optional<int> height; ///< pixels; by default the video's, from 360 to 1080, and 720 with the pitch
};

/// Writes `clips` as MP4, each from its first marked frame to its last. `out` is the file for a reel, and otherwise a
/// folder. No file appears or changes unless all succeed. Returns the files' paths.
QStringList exportClips(const Match& match, const std::vector<Clip>& clips, const ClipExport& options,
                        const QString& out, const Progress& progress = {});

} // namespace rondo
