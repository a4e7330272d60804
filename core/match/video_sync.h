#pragma once

#include "match/clock.h"

#include <memory>
#include <optional>
#include <vector>

namespace rondo {

struct SyncPoint {
    Moment match;
    Micros video = 0; ///< from the video's first frame

    bool operator==(const SyncPoint&) const = default;
};

/// Maps between the match's clock and one video's, both ways. A period with no point is not in this video.
///
/// Between two points of a period whose clocks agree within 0.2% and 0.2 s, the difference is drift and is spread
/// evenly. More is a cut: the earlier point holds until the later one takes over, and the play that was cut out, or
/// the replay that was cut in, maps to nothing.
struct VideoSync {
    std::vector<SyncPoint> points; ///< sorted by moment

    /// What becomes of a time inside a cut. With Nearest, only a period with no point maps to nothing.
    enum class InCut : std::uint8_t { Nothing, Nearest };

    /// May lie before the video's start or past its end.
    std::optional<Micros> toVideo(Moment moment, InCut inCut = InCut::Nothing) const;
    /// By the last point at or before `video`, or else the first.
    std::optional<Moment> toMatch(Micros video, InCut inCut = InCut::Nothing) const;
    /// By the points of `period` alone, so also before its kick-off.
    std::optional<Moment> toMatch(Micros video, int period, InCut inCut = InCut::Nothing) const;
    bool covers(int period) const;
    /// Adds `point`, and drops those that it replaces or contradicts: within a period, both clocks run forwards.
    void add(SyncPoint point);
    bool operator==(const VideoSync&) const = default;
};

struct Camera;

/// An immutable Camera (match/camera.h) that all copies share, so that copying it and comparing copies cost nothing,
/// however long its path. The default is a camera that was never calibrated.
class SharedCamera {
public:
    SharedCamera() = default;
    explicit SharedCamera(Camera camera);

    const Camera& operator*() const;
    const Camera* operator->() const { return &**this; }
    bool operator==(const SharedCamera& other) const;

private:
    std::shared_ptr<const Camera> camera_;
};

struct VideoSource {
    QString path;  ///< absolute
    int angle = 0; ///< camera; the files of one camera, such as one per half, share a number
    Micros duration = 0;
    VideoSync sync;
    QString fingerprint; ///< of the file that was attached; empty in a project of format 1
    int turn = 0;        ///< clockwise degrees by hand, on top of what the file says: 0, 90, 180 or 270
    SharedCamera camera; ///< where the pitch lies in the turned picture
    QString continuedIn; ///< the name of the file beside it in which a camcorder went on with the same stream

    bool operator==(const VideoSource&) const = default;
};

/// A time in one of a match's videos.
struct VideoPlace {
    std::size_t source = 0;
    Micros time = 0;
};

/// Where camera `angle` shows `moment`; failing that, where the lowest-numbered other camera does.
std::optional<VideoPlace> findInVideos(const std::vector<VideoSource>& videos, Moment moment, int angle = 0);

} // namespace rondo
