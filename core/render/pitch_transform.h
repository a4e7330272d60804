#pragma once

#include "render/projection.h"

#include <QRectF>

namespace rondo {

/// Maps metres to a painter's coordinates, with one scale for both axes.
class PitchTransform final : public Projection {
public:
    /// Fits the pitch and `margin` metres around it into `target`. `flipped` turns it half round.
    PitchTransform(const Pitch& pitch, const QRectF& target, bool flipped = false, double margin = 3.5)
        : PitchTransform(
              pitch, target, {0, 0},
              std::min(target.width() / (pitch.length + 2 * margin), target.height() / (pitch.width + 2 * margin)),
              flipped) {}
    /// Puts `centre` in the middle of `target`, at `scale` units a metre.
    PitchTransform(const Pitch& pitch, const QRectF& target, Point centre, double scale, bool flipped)
        : pitch_(pitch), origin_(target.center()), centre_(centre), step_(flipped ? -scale : scale) {}

    const Pitch& pitch() const override { return pitch_; }
    /// Painter's units a metre.
    double scale() const { return std::abs(step_); }
    double scaleAt(Point /*place*/) const override { return scale(); }
    QPointF map(Point place) const override {
        return origin_ + QPointF(place.x - centre_.x, centre_.y - place.y) * step_;
    }
    QRectF map(Point corner, Point opposite) const { return QRectF(map(corner), map(opposite)).normalized(); }
    Point unmap(QPointF point) const override {
        return centre_ + Point{point.x() - origin_.x(), origin_.y() - point.y()} / step_;
    }
    /// The field of play and `margin` metres around it.
    QRectF field(double margin = 0) const {
        const Point corner{pitch_.length / 2 + margin, pitch_.width / 2 + margin};
        return map(corner * -1, corner);
    }
    bool operator==(const PitchTransform& other) const {
        return pitch_ == other.pitch_ && origin_ == other.origin_ && centre_ == other.centre_ && step_ == other.step_;
    }

private:
    Pitch pitch_;
    QPointF origin_;
    Point centre_;
    double step_;
};

} // namespace rondo
