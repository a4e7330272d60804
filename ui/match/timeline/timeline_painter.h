#pragma once

#include "render/palette.h"
#include "ui/match/timeline/lanes.h"
#include "ui/match/timeline/time_axis.h"

#include <QPainter>

namespace rondo {

/// Draws the parts of the timeline that do not move with the playhead. Each takes its row across the whole width;
/// the titles stand left of the axis.
struct TimelinePainter {
    QPainter& painter;
    const TimeAxis& axis;
    const Match& match;
    const Palette& palette;

    void paintRuler(const QRectF& row) const;
    /// Tints the stretches that are fully labelled or excluded.
    void paintCoverage(const QRectF& area) const;
    void paintLane(const Lane& lane, const QRectF& row, bool shaded) const;
    /// The ball's speed and acceleration.
    void paintBallMotion(const QRectF& row) const;
};

/// Home's events take the upper part of a lane and away's the lower, so that colour is not the only sign.
QRectF markOf(const Event& event, const TimeAxis& axis, const QRectF& row);

} // namespace rondo
