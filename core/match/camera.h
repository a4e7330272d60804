#pragma once

#include "match/geometry.h"
#include "match/video_sync.h"

#include <QPointF>

#include <array>
#include <span>

// What a project stores about where the pitch lies in a video. Points of a picture are in picture units: from its
// middle, with y down, and its longer side is 1. They hold at any resolution. media/camera/camera_view.h maps by them.
namespace rondo {

/// How one frame shows the grass.
struct CameraPose {
    /// The homography, row by row, from (x, y, 1) in metres to the picture of a lens that bends nothing. The third row
    /// gives a positive number for whatever is in front of the camera.
    std::array<double, 9> ground{1, 0, 0, 0, 1, 0, 0, 0, 1};
    /// What is seen at r from `lensCentre` would lie at r / (1 + bend r²) in that picture. Wide lenses are negative.
    double bend = 0;
    QPointF lensCentre; ///< off the middle where the picture is cut from a wider one

    /// NaN for a place behind the camera, or beyond the reach of its lens.
    QPointF toPicture(Point place) const;
    /// Unknown above the horizon.
    Point toGround(QPointF seen) const;
    /// Where a lens that bends nothing would show what is seen at `seen`, and the reverse. NaN beyond the lens's reach.
    QPointF straightened(QPointF seen) const;
    QPointF bent(QPointF straight) const;
    bool operator==(const CameraPose&) const = default;
};

/// A known place on the pitch, and where a frame shows it.
struct PitchMark {
    QPointF seen;
    Point place;

    bool operator==(const PitchMark&) const = default;
};

struct Calibration {
    Micros time = 0; ///< of the frame that was marked
    std::vector<PitchMark> marks;
    CameraPose pose;

    bool operator==(const Calibration&) const = default;
};

/// The poses of a moving camera wherever it was followed. It is immutable, and cheap to copy.
class CameraPath {
public:
    struct Key {
        Micros time = 0;
        CameraPose pose;
        bool joined =
            false; ///< the camera moves evenly from the key before to this one; else a gap or cut lies between
    };

    CameraPath() = default;
    /// `keys` rise in time. They are rounded to what packed() holds, which is finer than a tenth of a pixel.
    explicit CameraPath(std::span<const Key> keys);
    /// Text that packed() did not give makes an empty path.
    static CameraPath unpacked(const QString& text);

    /// Compressed, as text; empty for an empty path. It costs nothing to ask.
    const QString& packed() const { return packed_; }
    std::span<const Key> keys() const { return keys_ ? std::span<const Key>(*keys_) : std::span<const Key>(); }
    /// Nothing outside the runs of joined keys.
    std::optional<CameraPose> at(Micros time) const;
    /// This path, but with the poses of `other` wherever that has any.
    CameraPath replacedBy(const CameraPath& other) const;
    bool operator==(const CameraPath& other) const { return packed_ == other.packed_; }

private:
    std::shared_ptr<const std::vector<Key>> keys_;
    QString packed_;
};

/// The pose at `share` of the way from one frame's to that of a frame soon after.
CameraPose poseBetween(const CameraPose& from, const CameraPose& to, double share);

struct Camera {
    std::vector<Calibration> calibrations; ///< in the order of time
    bool moves = false;                    ///< it pans, zooms or cuts, so a calibration holds for its own frame alone
    CameraPath path;

    /// For the frame that starts at `time`. A fixed camera has that of its latest calibration, or else its first; a
    /// moving one has none where it was not followed, or was lost.
    std::optional<CameraPose> poseAt(Micros time) const;
    bool operator==(const Camera&) const = default;
};

} // namespace rondo
