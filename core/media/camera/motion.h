#pragma once
// Private to this folder: it includes OpenCV.

#include "media/camera/patches.h"
#include "media/camera/pose_estimate.h"

namespace rondo {

/// A frame whose pose is known, and against which others are measured.
struct Reference {
    Reference(Pyramid frame, const PoseEstimate& known, const Pitch& pitch);

    Pyramid pyramid;
    PoseEstimate estimate;
    std::vector<Patch> patches;
};

struct Motion {
    PoseEstimate estimate;
    double agreement = 0; ///< the share of the reference's patches in view that moved with the camera
};

/// The pose of `frame`, from how the reference's patches have moved. `expected` may be off by some 5% of the picture.
/// Nothing where too few move as one, as after a cut.
///
/// A camera that turns keeps its lens in the middle of the picture, while a window that is moved over a wider picture
/// leaves the lens where it is in the scene. Both are tried.
std::optional<Motion> measureMotion(const Reference& reference, const Pyramid& frame, const CameraPose& expected);

struct Likeness {
    CameraPose pose;
    double strength = 0; ///< to compare references by
};

/// A rough pose for a frame that may show much of what the reference does, anywhere in the picture and at up to a
/// quarter more or less zoom.
Likeness searchFor(const Reference& reference, const Pyramid& frame);

} // namespace rondo
