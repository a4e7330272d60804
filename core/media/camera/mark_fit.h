#pragma once
// Private to this folder: it includes OpenCV.

#include "media/camera/pose_estimate.h"

namespace rondo {

struct MarkFit {
    PoseEstimate estimate;
    std::vector<std::size_t> wrong;  ///< the marks that were left out, rising
    PoseEstimate prior;              ///< what is assumed of any camera, around the fitted homography
    PoseStep step;                   ///< from there to the estimate
    std::vector<Sighting> sightings; ///< of the other marks
};

/// See calibrate(), which this is but for the picture.
MarkFit fitMarks(std::span<const PitchMark> marks);

/// Whether a mark that had little or no part in `estimate` lies too far from where that puts it to be right.
bool contradicts(const PitchMark& mark, const PoseEstimate& estimate);

} // namespace rondo
