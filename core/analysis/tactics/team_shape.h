#pragma once

#include "analysis/tactics/positions.h"
#include "analysis/tactics/tactics.h"

namespace rondo {

/// Sampled once a second while the ball is tracked on the pitch and not marked dead. It is the team's that touched it
/// last. Where it is never tracked, every second counts, but only the players on the pitch. An instant with fewer than
/// seven of a team's outfield players in view is left out. Empty without tracking.
std::vector<ShapeSample> measureTeamShapes(const CountedMatch& match, const PositionSource& source,
                                           const std::vector<PhaseSpan>& phases);

} // namespace rondo
