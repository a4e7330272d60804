#include "media/camera/camera_view.h"

namespace rondo {
namespace {

/// A small circle on the grass is seen as an ellipse. These are its half axes for a radius of one metre.
struct SeenCircle {
    double across = 0;
    double along = 0; ///< the line of sight, which shortens it
};

SeenCircle seenCircleAt(const CameraView& view, Point place) {
    constexpr double step = 0.01; // metres
    const QPointF centre = view.map(place);
    const QPointF x = (view.map(place + Point{step, 0}) - centre) / step;
    const QPointF y = (view.map(place + Point{0, step}) - centre) / step;
    const double turning = std::hypot(x.x() + y.y(), x.y() - y.x()) / 2;
    const double mirroring = std::hypot(x.x() - y.y(), x.y() + y.x()) / 2;
    return {turning + mirroring, std::abs(turning - mirroring)};
}

} // namespace

QPointF toPictureUnits(QPointF point, const QRectF& picture) {
    return (point - picture.center()) * (1 / std::max(picture.width(), picture.height()));
}

QPointF fromPictureUnits(QPointF seen, const QRectF& picture) {
    return picture.center() + seen * std::max(picture.width(), picture.height());
}

double CameraView::scaleAt(Point place) const {
    return seenCircleAt(*this, place).across;
}

double CameraView::uprightScaleAt(Point place) const {
    // The axes are in the ratio of the sine of the angle at which the camera looks down.
    const SeenCircle circle = seenCircleAt(*this, place);
    return std::sqrt(circle.across * circle.across - circle.along * circle.along);
}

std::optional<CameraView> viewOf(const VideoSource& video, Micros time, const Pitch& pitch, const QRectF& picture) {
    const std::optional<CameraPose> pose = video.camera->poseAt(time);
    return pose ? std::optional(CameraView(*pose, pitch, picture)) : std::nullopt;
}

} // namespace rondo
