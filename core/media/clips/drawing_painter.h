#pragma once

#include "media/clips/clip_picture.h"

#include <QPainter>

namespace rondo {

/// Paints those drawings of `clip` that `picture` shows at `instant`. Sizes scale with the picture, and what lies on
/// the grass is in its perspective. Returns the rectangles that they cover.
QList<QRectF> paintDrawings(QPainter& painter, const ClipPicture& picture, const Match& match, const Clip& clip,
                            const Clip::Instant& instant);

/// The point of `picture` that the middle of `arrow` passes through.
QPointF middleOfArrow(const ClipPicture& picture, const Drawing& arrow);
/// The Drawing::bend that takes the middle of `arrow` as far to the side as `point` is.
double bendThrough(const ClipPicture& picture, const Drawing& arrow, QPointF point);

} // namespace rondo
