#pragma once

#include "analysis/tactics/pitch_control.h"
#include "base/random.h"

#include <numbers>

namespace rondo::test {

/// Two elevens on the move, within `spread` metres of the centre spot along the pitch.
inline Positions randomScene(Random& random, double spread) {
    Positions positions;
    for (int index = 0; index < 22; ++index)
        positions.players.push_back({nullptr,
                                     Team(index % 2),
                                     {random.uniform(-spread, spread), random.uniform(-spread, spread) * 0.65},
                                     {random.uniform(-4, 4), random.uniform(-4, 4)},
                                     index >= 20});
    positions.ball = positions.players.front().place;
    return positions;
}

/// The model as it is published, in even steps of `step` seconds, with the home team on the ball.
inline double steppedControl(const Positions& positions, Point place, double step) {
    const double line = offsideLine(positions, Team::Home);
    std::array<double, 2> gained{};
    for (double time = distance(positions.ball, place) / 15 + step / 2; gained[0] + gained[1] < 0.995; time += step) {
        const double left = 1 - gained[0] - gained[1];
        for (const MovingPlayer& player : positions.players) {
            if (player.team == Team::Home && player.place.x > line + 0.2)
                continue;
            const double arrival = 0.7 + distance(player.place + player.velocity * 0.7, place) / 5;
            const double there = 1 / (1 + std::exp(-std::numbers::pi * (time - arrival) / (std::sqrt(3) * 0.45)));
            gained[std::size_t(player.team)] +=
                left * there * (player.team == Team::Away && player.goalkeeper ? 3 * 4.3 : 4.3) * step;
        }
    }
    return gained[0] / (gained[0] + gained[1]);
}

} // namespace rondo::test
