#pragma once
// Private to this folder: it includes OpenCV.

#include "media/camera/line_fit.h"

namespace rondo {

struct SettledMarks {
    LineFit lines;
    std::vector<std::size_t> wrong; ///< the marks that were left out, rising
};

/// Fits the marks, and then the picture's lines. Few marks can bend the fit to a wrong one, or blame another for it,
/// so where the lines do not bear the fit out, each mark is left out in turn. Throws Error as calibrate().
SettledMarks settleMarks(std::span<const PitchMark> marks, const GreyPicture& picture, const Pitch& pitch);

} // namespace rondo
