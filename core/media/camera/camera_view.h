#pragma once

#include "match/camera.h"
#include "render/projection.h"

#include <QRectF>

namespace rondo {

constexpr double personHeight = 1.75; // metres

/// Between a painter's coordinates, in which a whole picture fills `picture`, and the picture units of match/camera.h.
QPointF toPictureUnits(QPointF point, const QRectF& picture);
QPointF fromPictureUnits(QPointF seen, const QRectF& picture);

/// The grass as one frame of a video shows it.
class CameraView final : public Projection {
public:
    /// The whole frame, as FrameReader gives it, fills `picture` in the painter's coordinates.
    CameraView(const CameraPose& pose, const Pitch& pitch, const QRectF& picture)
        : pose_(pose), pitch_(pitch), picture_(picture) {}

    const Pitch& pitch() const override { return pitch_; }
    /// May lie outside picture(), so clip the painter to that.
    QPointF map(Point place) const override { return fromPictureUnits(pose_.toPicture(place), picture_); }
    Point unmap(QPointF point) const override { return pose_.toGround(toPictureUnits(point, picture_)); }
    /// NaN where map() is.
    double scaleAt(Point place) const override;
    /// The painter's units to an upright metre at `place`: less than scaleAt() the more the camera looks down there.
    double uprightScaleAt(Point place) const;

    const CameraPose& pose() const { return pose_; }
    const QRectF& picture() const { return picture_; }

private:
    CameraPose pose_;
    Pitch pitch_;
    QRectF picture_;
};

/// The view of the frame of `video` that starts at `time` (see FrameIndex::times). Nothing where the video is not
/// calibrated, or its camera moves and was lost or not followed there. It takes microseconds, on any thread.
std::optional<CameraView> viewOf(const VideoSource& video, Micros time, const Pitch& pitch, const QRectF& picture);

} // namespace rondo
