#pragma once
// Private to this folder: it includes OpenCV.

#include "media/camera/motion.h"

#include <list>

namespace rondo {

/// Gives the poses of frames that follow each other, in either direction.
///
/// Each frame is measured against the oldest reference that shows much the same, so errors add up only while the camera
/// goes somewhere new, and are gone when it comes back. Each new reference is first held to the pitch's lines.
class PoseTracker {
public:
    explicit PoseTracker(const Pitch& pitch) : pitch_(pitch) {}

    /// Adds a marked frame as a reference that is never dropped, and returns its pose. Throws Error as calibrate().
    CameraPose addMarked(const GreyPicture& picture, std::span<const PitchMark> marks);
    /// The next frame follows one of this pose; with none, it is searched for.
    void resumeFrom(const std::optional<CameraPose>& pose);
    /// Nothing where the camera is lost, or its pose too unsure to draw by.
    std::optional<CameraPose> next(const GreyPicture& picture);

private:
    struct Kept {
        Reference reference;
        bool isMarked = false;
        std::size_t lastUsed = 0;
        std::size_t restsUntil = 0; ///< it matched badly, so it is passed over until this count of frames
    };
    struct Measured {
        Motion motion;
        bool needsReference = false;
    };

    std::optional<Measured> measure(const Pyramid& frame, const CameraPose& expected);
    std::optional<Measured> search(const GreyPicture& picture, const Pyramid& frame);
    bool linesContradict(int expected, double share) const;
    void keep(Reference reference);

    Pitch pitch_;
    std::list<Kept> kept_; ///< the marked first, and then the oldest
    double usualLineShare_ = 0;
    std::size_t frames_ = 0;
    std::size_t searches_ = 0;
    std::optional<CameraPose> last_;
    std::optional<CameraPose> expected_;
    std::optional<std::pair<Pyramid, PoseEstimate>> lastFrame_;
};

} // namespace rondo
