#pragma once

#include "match/clip_matches.h"
#include "media/clips/clip_painter.h"

namespace rondo {

/// A web page is a folder with `index.html`, and a video and a still for each clip.
enum class ClipGrouping : std::uint8_t { Reel, PerClip, PerPlayer, WebPage };

struct ClipExport {
    ClipView view = ClipView::Video; ///< wherever there is no video, the pitch takes its place
    ClipGrouping grouping = ClipGrouping::Reel;
    bool captions = true;
    bool sound = true;
    std::optional<int> height; ///< pixels; by default the video's, from 360 to 1080, and 720 with the pitch
    bool forPhones = false;    ///< at most 30 frames a second, and 540 pixels high unless `height` says otherwise
};

struct ExportedClips {
    QStringList paths;
    QStringList warnings; ///< one for each match or video that is away, with what became of its clips
};

/// Writes the clips as MP4, each from its first marked frame to its last. `out` is the file for a reel, and otherwise a
/// folder. No file appears or changes unless all succeed.
///
/// A video that is away is an Error for a clip of the project itself. Among clips that name their matches, the pitch
/// takes its place; a clip is left out where that has nothing to show, or its match cannot be opened.
ExportedClips exportClips(const Playlist& playlist, const ClipMatches& matches, const ClipExport& options,
                          const QString& out, const Progress& progress = {});

} // namespace rondo
