#pragma once

#include "match/counted_match.h"

#include <QPainter>

namespace rondo {

/// Those of `drawings` that are on `surface`, which fills `area`. Sizes scale with the area.
void paintDrawings(QPainter& painter, const QRectF& area, Drawing::Surface surface,
                   const std::vector<Drawing>& drawings);

} // namespace rondo
