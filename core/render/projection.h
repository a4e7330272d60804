#pragma once

#include "match/geometry.h"

#include <QPointF>

namespace rondo {

/// Where the grass lies in a painter's coordinates: on a drawn pitch, or in a camera's picture. A lens may bend it, so
/// a long line is mapped piece by piece.
class Projection {
public:
    Projection() = default;
    Projection(const Projection&) = default;
    Projection& operator=(const Projection&) = default;
    virtual ~Projection() = default;

    virtual const Pitch& pitch() const = 0;
    /// NaN for a place that the camera cannot see, such as one behind it.
    virtual QPointF map(Point place) const = 0;
    /// Unknown for a point that shows no ground.
    virtual Point unmap(QPointF point) const = 0;
    /// The painter's units to a metre, across the line of sight at `place`.
    virtual double scaleAt(Point place) const = 0;
};

} // namespace rondo
