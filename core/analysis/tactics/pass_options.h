#pragma once

#include "analysis/tactics/positions.h"
#include "analysis/tactics/tactics.h"

// To whom the player on the ball could pass. docs/space.md gives the rules.

namespace rondo {

/// A teammate who is free, and whom a pass along the ground would reach.
struct OpenOption {
    const MovingPlayer* player = nullptr; ///< into the Positions
    Point target;                         ///< where the ball would meet them
};

/// The options of `carrier`, who is one of `positions`, from where the ball is. Nothing where too few opponents are in
/// view to say.
std::optional<std::vector<OpenOption>> openOptions(const Positions& positions, const MovingPlayer& carrier);

/// Of `options`, the one nearest the goal among those that were clearly better than a pass to `passedTo`; or null.
const OpenOption* betterOption(const Positions& positions, const std::vector<OpenOption>& options, Point passedTo);

/// The options at each counted pass in open play whose passer and opponents are in view. Adds a moment for each better
/// option that was not taken.
std::vector<PassOptions> measurePassOptions(const CountedMatch& match, const PositionSource& source,
                                            std::vector<Event>& moments);

} // namespace rondo
