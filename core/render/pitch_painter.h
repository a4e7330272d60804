#pragma once

#include "render/palette.h"
#include "render/pitch_transform.h"

#include <QPainter>

namespace rondo {

/// The grass, to 3.5 m beyond the lines, and the markings.
void paintPitch(QPainter& painter, const PitchTransform& transform, const Palette& palette);
/// The lines and goals alone, to go over a heat map.
void paintMarkings(QPainter& painter, const PitchTransform& transform, const QColor& colour);

/// A line whose head, sized by the pen's width, ends at `to`.
void paintArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen);
/// A disc with a shirt number; a goalkeeper's is a rounded square.
void paintPlayerMark(QPainter& painter, QPointF centre, double radius, const QColor& colour, const QString& number,
                     bool goalkeeper = false);
/// Moves marks apart until no two are nearer than `share` of the sum of their radii.
void spreadApart(std::vector<QPointF>& centres, const std::vector<double>& radii, double share);

} // namespace rondo
