#pragma once

#include "analysis/xg/shot.h"
#include "render/pitch_painter.h"

namespace rondo {

/// The attacked end of the pitch, turned so that its goal is at the top.
class GoalUpTransform {
public:
    /// Shows at least `depth` metres before the goal and `halfWidth` to each side of it.
    GoalUpTransform(const QRectF& target, double depth, double halfWidth)
        : target_(target), scale_(std::min(target.height() / (depth + behindGoal), target.width() / (2 * halfWidth))) {}

    /// Painter's units a metre.
    double scale() const { return scale_; }
    QPointF map(Point place) const { return goalPoint() + QPointF(-place.y, ShotSituation::goal.x - place.x) * scale_; }
    Point unmap(QPointF point) const {
        const QPointF offset = (point - goalPoint()) / scale_;
        return {ShotSituation::goal.x - offset.y(), -offset.x()};
    }

    /// Calls `paint` with the painter turned, and the transform that the pitch painters then need.
    void turned(QPainter& painter, const std::function<void(const PitchTransform&)>& paint) const {
        painter.save();
        painter.translate(goalPoint());
        painter.rotate(-90);
        paint(PitchTransform(Pitch(), QRectF(), ShotSituation::goal, scale_, false));
        painter.restore();
    }

private:
    static constexpr double behindGoal = 3;

    QPointF goalPoint() const { return {target_.center().x(), target_.top() + behindGoal * scale_}; }

    QRectF target_;
    double scale_;
};

} // namespace rondo
