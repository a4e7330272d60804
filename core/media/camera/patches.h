#pragma once
// Private to this folder: it includes OpenCV.

#include "match/camera.h"
#include "media/camera/grey_frame.h"

namespace rondo {

/// Carries points from the picture of one pose to that of another, as for a camera that turns and zooms in one place.
/// That holds off the pitch as well.
class PictureMap {
public:
    PictureMap(const CameraPose& from, const CameraPose& to);

    /// NaN for what the second pose cannot see.
    QPointF operator()(QPointF seen) const;
    /// How many times larger the second picture shows what is at `seen` in the first.
    double zoomAt(QPointF seen) const;

private:
    CameraPose from_;
    CameraPose to_;
    cv::Matx33d homography_;
};

/// A small square of a frame that can be found again in another.
struct Patch {
    QPointF seen;
    double weight = 1; ///< less off the pitch, where clouds drift and trees sway
};

/// The most distinct corner or edge in each cell of a grid over the frame.
std::vector<Patch> choosePatches(const Pyramid& frame, const CameraPose& pose, const Pitch& pitch);

struct FoundPatch {
    Patch patch;
    QPointF expected;
    QPointF seen;
    cv::Matx22d grip; ///< weighs a miss: the identity at a corner, and only across it at an edge
    bool isCorner = false;
};

struct FoundPatches {
    std::vector<FoundPatch> found;
    int inView = 0; ///< the patches that were looked for
};

/// Looks for the patches of `from` in `to`, around where `expected` puts them, by the method of Lucas and Kanade. It
/// reaches about four pixels of level `coarsest`. A change of brightness or contrast does not matter.
FoundPatches findPatches(const Pyramid& from, std::span<const Patch> patches, const Pyramid& to,
                         const PictureMap& expected, std::size_t coarsest);

} // namespace rondo
