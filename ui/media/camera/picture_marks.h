#pragma once

#include "render/projection.h"

#include <QPen>

class QPainter;

// What the window draws on a picture while the pitch is placed in it and used.
namespace rondo {

/// The pitch's lines where `view` puts them, in a colour that no pitch has.
void paintPlacedLines(QPainter& painter, const Projection& view);
/// A circle on the grass of `radius` metres; nothing for an unknown place.
void paintGrassRing(QPainter& painter, const Projection& view, Point centre, double radius, const QPen& pen);
/// A cross with an open middle, so that the point itself stays in sight.
void paintCrosshair(QPainter& painter, QPointF point, const QColor& colour);
/// White text on a dark tag, above `point`.
void paintTag(QPainter& painter, QPointF point, const QString& text);

} // namespace rondo
