#pragma once

#include "base/progress.h"
#include "media/video/video_file.h"

#include <QMap>

#include <memory>
#include <vector>

namespace rondo {

/// From each position in a file on, the microseconds to add to its timestamps, so that its clock runs on.
using ClockJumps = QMap<qint64, qint64>;

/// The real time of every frame of a video, which neither its nominal rate nor OpenCV can tell.
struct FrameIndex {
    struct Keyframe {
        std::size_t frame = 0;
        Micros seekTime = 0;  ///< what to ask the container for, from the start of the stream
        qint64 position = -1; ///< the byte to read from, where that is known
        quint64 digest = 0;   ///< of its packet, in a program stream, where no timestamp tells it
    };

    VideoInfo info;
    std::vector<Micros> times;       ///< from the first frame, strictly rising; never empty
    std::vector<Keyframe> keyframes; ///< never empty
    ClockJumps jumps;
    Micros origin = 0;              ///< the first frame on the container's clock, which the sound shares
    Micros leadIn = 0;              ///< from the start of the stream to the first frame that can be decoded
    std::int64_t declaredCount = 0; ///< of frames, by the header; 0 where it does not say
    bool decodeTimesOnly = false;   ///< the container has no presentation times (AVI)
    bool seeksAnywhere = false;     ///< a seek lands on any packet, not on a keyframe (TS)
    /// OpenCV's VideoCapture would show the file wrongly or not find its frames; Container::defeatsCapture() says when.
    bool defeatsCapture = false;
    /// Its planes of 8-bit 4:2:0 show the picture as it should be, with nothing to deinterlace or tone-map.
    bool hasPlainPlanes = false;
    bool canGrow = false;   ///< it is of a kind that can be played while it is written
    bool isGrowing = false; ///< it was seen to; its last few frames are left out until more has come
    qint64 bytes = 0;       ///< of a file that can grow, when it was read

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
/// its place. It is turned as the user asked, and runs up to the first frame of its next part.
FrameIndexPtr indexVideo(const VideoSource& video, const Progress& progress = {});
/// The index of a file that can grow, with what was recorded since `known`. It reads only the last seconds. From one
/// growing index to the next, frames keep their numbers. Throws Error where the file is another by now.
FrameIndexPtr indexMore(const FrameIndex& known, bool isGrowing, const Progress& progress = {});

} // namespace rondo
