#include "simulate/ball.h"

#include <algorithm>

namespace rondo::simulation {
namespace {

constexpr double gravity = 9.81;
constexpr double airDrag = 0.012; // per metre, fitted to flying balls in the DFL's optical clips

} // namespace

void Ball::varyGrass(Random& random) {
    grassDrag = random.uniform(0.012, 0.036);
    grassFriction = random.uniform(0.6, 1.8);
    grip = random.uniform(0.5, 1.6);
}

void Ball::advance(double seconds) {
    const double speed = velocity.length();
    if (z > 0 || climb > 0) {
        velocity = turned(velocity, curl * seconds) * (1 - airDrag * speed * seconds);
        z += (climb - gravity * seconds / 2) * seconds;
        climb -= gravity * seconds;
        if (z <= 0) {
            velocity = turned(velocity, curl * 0.4) * (1 - grip * (1 - std::max(0.62, 1 + 0.035 * climb)));
            z = 0;
            climb = climb < -1.5 ? -0.52 * climb : 0;
            curl *= -0.3;
        }
    } else if (speed > 0) {
        velocity = velocity * std::max(0.0, 1 - (grassFriction / speed + grassDrag * speed) * seconds);
    }
    place = place + velocity * seconds;
}

void Ball::rollTo(Point target, double seconds) {
    const double length = distance(place, target);
    const double speed = std::expm1(grassDrag * length) / (grassDrag * seconds);
    velocity = unit(target - place) * (speed + std::min(speed, grassFriction * seconds / 2));
    climb = 0;
    curl = 0;
}

void Ball::loftTo(Point target, double seconds, double height) {
    velocity = unit(target - place) * (std::expm1(airDrag * distance(place, target)) / (airDrag * seconds));
    climb = (height - z) / seconds + gravity * seconds / 2;
    curl = 0;
}

Point unit(Point vector) {
    const double length = vector.length();
    return length > 1e-9 ? vector / length : Point{1, 0};
}

Point turned(Point vector, double radians) {
    const double cosine = std::cos(radians);
    const double sine = std::sin(radians);
    return {vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

} // namespace rondo::simulation
