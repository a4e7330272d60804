#pragma once

#include "render/projection.h"

#include <QPainterPath>

#include <vector>

namespace rondo {

/// The line through `places` as it lies on the grass, in pieces of at most 2 m so that a lens can bend it. It breaks
/// where `projection` cannot see.
QPainterPath grassLine(const Projection& projection, const std::vector<Point>& places);

/// The area inside `corners`, likewise. It is closed across any part that cannot be seen.
QPainterPath grassArea(const Projection& projection, std::vector<Point> corners);

} // namespace rondo
