#pragma once
// Private to this folder: it includes OpenCV.

#include "media/camera/grey_frame.h"
#include "media/camera/pose_estimate.h"

namespace rondo {

struct LineFit {
    PoseEstimate estimate;
    int expected = 0; ///< places along the pitch's lines that should be visible
    int found = 0;    ///< those of them at which the picture has a line
    int exact = 0;    ///< those at which that line lies where the estimate puts it

    double share() const { return expected > 0 ? double(found) / expected : 0; }
};

/// Moves a pose until the pitch's lines lie on the bright lines of `picture`. It starts from what refine() makes of
/// `prior`, `known` and `start`, and looks for each line only as far away as that is in doubt. Where the picture shows
/// too few lines, that estimate is returned as it is.
LineFit fitLines(const GreyPicture& picture, const Pitch& pitch, const PoseEstimate& prior,
                 std::span<const Sighting> known = {}, const PoseStep& start = {});

} // namespace rondo
