#pragma once

#include "match/geometry.h"

namespace rondo::simulation {

/// A ball that rolls, flies, curls and bounces. Metres and seconds.
struct Ball {
    Point place{0, 0};
    Point velocity{0, 0};
    double z = 0;
    double climb = 0;
    double curl = 0; ///< radians a second while in the air

    void advance(double seconds);
    /// Sends it along the grass to reach `target` after about `seconds`.
    void rollTo(Point target, double seconds);
    /// Sends it through the air to be `height` above `target` after about `seconds`.
    void loftTo(Point target, double seconds, double height);
};

Point unit(Point vector);
Point turned(Point vector, double radians);

} // namespace rondo::simulation
