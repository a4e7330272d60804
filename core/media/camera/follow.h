#pragma once

#include "match/camera.h"
#include "media/video/frame_index.h"

#include <QImage>

namespace rondo {

/// Carries calibrations through a video whose camera pans, tilts and zooms, and holds them to the pitch's lines. At a
/// cut, or where the picture gives no hold, the camera is lost until a view comes that was seen before.
/// Use from one thread at a time.
class CameraFollower {
public:
    /// Starts at the one of `calibrations`, which must not be empty, that is nearest to `from`.
    CameraFollower(FrameIndexPtr index, std::vector<Calibration> calibrations, const Pitch& pitch, Micros from);
    ~CameraFollower();

    /// Goes on, forwards or backwards from the start, as far as the frame on screen at `time`. Throws Error where the
    /// video cannot be decoded or marks do not fit, and Cancelled; what was followed until then stays in path().
    void followTo(Micros time, const Progress& progress = {});
    CameraPath path() const;

private:
    class Work;

    std::unique_ptr<Work> work_;
};

/// Whether the camera leaves the view of `picture` (RGB32, of the video's size), going by a dozen frames from all over
/// the video.
bool cameraMoves(const FrameIndexPtr& index, const QImage& picture, const Progress& progress = {});

/// A calibration that gives a followed pose again, for following on from there.
Calibration calibrationOf(Micros time, const CameraPose& pose, const Pitch& pitch, QSize shape);

/// The fewest keys that give the poses of `frames`, which has a key for each, to within half a pixel of 1,920.
/// `shape` is the picture's.
CameraPath pathThrough(std::span<const CameraPath::Key> frames, QSize shape);

} // namespace rondo
