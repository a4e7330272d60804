#pragma once

#include "match/geometry.h"

namespace rondo {

/// For providers that give places from 0 to 100 and draw the boxes at the same numbers on every pitch, so that their
/// scale is linear only between the lines. The members are those numbers, counted from the nearest edge.
struct PercentScale {
    double goalAreaLine;
    double penaltySpot;
    double penaltyAreaLine;
    double penaltyAreaSide;
    double goalAreaSide;
    double post;

    /// Metres from the centre spot, along the same axes. Unknown where `given` is.
    Point toMetres(Point given, const Pitch& pitch) const;
};

} // namespace rondo
