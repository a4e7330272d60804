#pragma once

#include "render/palette.h"
#include "ui/match/timeline/lanes.h"
#include "ui/match/timeline/time_axis.h"

#include <QPainter>

#include <span>

namespace rondo {

/// Draws the parts of the timeline that do not move with the playhead. Each takes its row across the whole width;
/// the titles stand left of the axis.
struct TimelinePainter {
    QPainter& painter;
    const TimeAxis& axis;
    const Match& match;
    const Palette& palette;

    /// Time before a kick-off has no ticks. The number of `hiddenRows` stands above the titles.
    void paintRuler(const QRectF& row, std::size_t hiddenRows) const;
    /// Tints the stretches that are fully labelled or excluded.
    void paintCoverage(const QRectF& area) const;
    void paintLane(const Lane& lane, const QRectF& row, bool shaded) const;
    /// A span that has not ended yet.
    void paintOpenSpan(const Lane& lane, const Mark& mark, const QRectF& row) const;
    /// The ball's speed and acceleration.
    void paintBallMotion(const QRectF& row) const;
};

/// Home's events take the upper part of a lane and away's the lower, so that colour is not the only sign.
QRectF markOf(const Mark& mark, const TimeAxis& axis, const QRectF& row);
/// The marks that may reach in between two x coordinates.
std::span<const Mark> marksBetween(const Lane& lane, const TimeAxis& axis, double left, double right);
/// In pixels, with their margins.
int widthOfTitles(const std::vector<Lane>& lanes);

constexpr double narrowestWithHandles = 14; ///< pixels

} // namespace rondo
