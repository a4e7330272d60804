#pragma once

#include "analysis/tactics/positions.h"

#include <span>

// Who would get to the ball if it were played to a place, after Spearman (2018). docs/space.md gives the model.

namespace rondo {

struct CountedMatch;

constexpr double passSpeed = 15; ///< m/s

/// Whether `player` stands more than 0.2 m beyond `line`, which is the offsideLine() of their team.
bool standsOffside(const Positions& positions, const MovingPlayer& player, double line);

/// The home team's share of control at each of `places`, from 0 to 1. It is NaN at an unknown place, and everywhere
/// while a team has nobody in view. With the ball out of view, it takes no time to arrive. With Team::None `onBall`,
/// nobody is offside and both goalkeepers defend. Places that follow each other should lie close together, since
/// players who are far from all of a few are skipped; a place then takes about 0.2 microseconds.
std::vector<float> homeControl(const Positions& positions, Team onBall, std::span<const Point> places);

/// The middles of `columns` by `rows` equal cells, row by row from the lowest x and y.
std::vector<Point> cellMiddles(const Pitch& pitch, int columns, int rows);

/// The team that touched the ball last. Where no touch of the last 20 s is recorded, it is that of the player nearest
/// the ball among `positions`, and Team::None with the ball out of view.
Team teamOnBall(const CountedMatch& match, Moment moment, const Positions& positions);

} // namespace rondo
