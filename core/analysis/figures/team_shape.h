#pragma once

#include "match/counted_match.h"

namespace rondo {

/// All also holds the play in which nobody is known to have the ball.
enum class ShapePhase : std::uint8_t { All, WithBall, WithoutBall };

/// How a team's outfield players stood in one phase of one period. Each length is a sum in metres over
/// `samples` instants of play, so that periods and matches add up to a mean.
struct TeamShape {
    Team team = Team::None;
    int period = 1;
    ShapePhase phase = ShapePhase::All;
    double samples = 0;
    double lineHeight = 0; ///< from the team's own goal line to its deepest player
    double length = 0;     ///< from the deepest player to the highest
    double width = 0;      ///< between the two widest
};

/// Sampled once a second while the ball is tracked on the pitch and not marked dead. It is the team's that touched it
/// last. Where it is never tracked, every second counts, but only the players on the pitch. An instant with fewer than
/// seven of a team's outfield players in view is left out. Empty without tracking.
std::vector<TeamShape> measureTeamShapes(const CountedMatch& match);

} // namespace rondo
