#pragma once

#include "match/counted_match.h"

namespace rondo {

/// How a team's outfield players stood in one period, with or without the ball. Each length is a sum in metres over
/// `samples` instants of play, so that periods and matches add up to a mean.
struct TeamShape {
    Team team = Team::None;
    int period = 1;
    bool hasBall = false;
    double samples = 0;
    double lineHeight = 0; ///< from the team's own goal line to its deepest player
    double length = 0;     ///< from the deepest player to the highest
    double width = 0;      ///< between the two widest
};

/// Sampled once a second while the ball is tracked on the pitch and not marked dead. It is the team's that touched it
/// last. An instant with fewer than seven of a team's outfield players in view is left out. Empty without tracking.
std::vector<TeamShape> measureTeamShapes(const CountedMatch& match);

} // namespace rondo
