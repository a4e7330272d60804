#pragma once

#include "base/random.h"
#include "match/geometry.h"

namespace rondo::simulation {

/// A ball that rolls, flies, curls and bounces. Metres and seconds.
struct Ball {
    Point place{0, 0};
    Point velocity{0, 0};
    double z = 0;
    double climb = 0;
    double curl = 0; ///< radians a second while in the air
    // Fitted to the slowing of rolling balls in the DFL's optical clips.
    double grassDrag = 0.019;   ///< per metre
    double grassFriction = 0.8; ///< m/s²
    double grip = 1;            ///< scales the speed lost in a bounce

    /// Draws how the grass will treat the next kick, which in real play depends on its spin and on the pitch.
    void varyGrass(Random& random);
    void advance(double seconds);
    /// Sends it along the grass to reach `target` after about `seconds`.
    void rollTo(Point target, double seconds);
    /// Sends it through the air to be `height` above `target` after about `seconds`.
    void loftTo(Point target, double seconds, double height);
};

Point unit(Point vector);
Point turned(Point vector, double radians);

} // namespace rondo::simulation
