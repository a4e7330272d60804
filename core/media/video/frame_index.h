#pragma once

#include "base/progress.h"
#include "media/video/video_file.h"

#include <memory>
#include <vector>

namespace rondo {

/// The real time of every frame of a video, which neither its nominal rate nor OpenCV can tell.
struct FrameIndex {
    struct Keyframe {
        std::size_t frame = 0;
        Micros seekTime = 0; ///< what to ask the container for, from the start of the stream
    };

    VideoInfo info;
    std::vector<Micros> times; ///< from the first frame, strictly rising; never empty
    std::vector<Keyframe> keyframes;
    Micros origin = 0;              ///< the first frame on the container's clock, which the sound shares
    Micros leadIn = 0;              ///< from the start of the stream to the first frame that can be decoded
    std::int64_t declaredCount = 0; ///< of frames, by the header; 0 where it does not say
    bool decodeTimesOnly = false;   ///< the container has no presentation times (AVI)
    bool seeksAnywhere = false;     ///< a seek lands on any packet, not on a keyframe (TS)

    std::size_t frameCount() const { return times.size(); }
    /// The frame on screen at `time`: the last that starts by then, or the first. Containers round timestamps to as
    /// much as a millisecond, so a frame that starts within half of one counts as started.
    std::size_t frameAt(Micros time) const;
    /// The same, but throws Error where the video has ended by then.
    std::size_t existingFrameAt(Micros time) const;
    /// Until the last frame has been shown.
    Micros duration() const;
};

using FrameIndexPtr = std::shared_ptr<const FrameIndex>;

/// Reads every packet's timestamp without decoding. That of a large file is kept in the user's cache folder.
/// Throws Error naming the file.
FrameIndexPtr indexVideo(const QString& path, const Progress& progress = {});
/// The same for one of a match's videos. Throws Error unless it is Present, so that no other footage is ever shown in
/// its place.
FrameIndexPtr indexVideo(const VideoSource& video, const Progress& progress = {});

} // namespace rondo
