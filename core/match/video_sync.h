#pragma once

#include "match/clock.h"

#include <optional>
#include <vector>

namespace rondo {

struct SyncPoint {
    Moment match;
    Micros video = 0; ///< from the video's first frame

    bool operator==(const SyncPoint&) const = default;
};

/// Maps between the match's clock and one video's, both ways. A period with no point is not in this video.
struct VideoSync {
    std::vector<SyncPoint> points; ///< sorted by moment

    /// Between two points whose clocks agree within 1% the difference is drift, and is spread evenly. Otherwise it
    /// is a cut: the earlier point holds until the later one.
    std::optional<Micros> toVideo(Moment moment) const;
    std::optional<Moment> toMatch(Micros video) const;
    bool operator==(const VideoSync&) const = default;
};

struct VideoSource {
    QString path;  ///< absolute
    int angle = 0; ///< camera; the files of one camera, such as one per half, share a number
    Micros duration = 0;
    VideoSync sync;

    bool operator==(const VideoSource&) const = default;
};

} // namespace rondo
