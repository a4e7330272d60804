#pragma once

#include "match/camera.h"

#include <QImage>

namespace rondo {

constexpr std::size_t fewestMarks = 4;
constexpr std::size_t mostMarks = 500;

struct CalibrationFit {
    CameraPose pose;
    std::vector<std::size_t> wrongMarks; ///< those that the others contradict, rising; they are left out of the fit
    double markError = 0;                ///< the median distance of the others from their places, in metres
    double linesFound = 0;               ///< the share of the lines in view that lie on lines of the picture
};

/// Finds the pose that shows the marks where they are seen. Marks beyond the fourth also fit the lens, and from six on
/// a wrong one can be told. With a `picture` (RGB32), the pitch's lines then settle on the painted ones near them,
/// which fits the lens and tells a wrong mark with fewer marks.
/// It takes some tens of milliseconds. Throws Error for too few or too many marks, for marks on one line, and where
/// too few agree to tell which are wrong.
CalibrationFit calibrate(std::span<const PitchMark> marks, const Pitch& pitch, const QImage& picture = {});

} // namespace rondo
