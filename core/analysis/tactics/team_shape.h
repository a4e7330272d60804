#pragma once

#include "analysis/tactics/tactics.h"
#include "analysis/tactics/visibility.h"

namespace rondo {

/// Sampled once a second while the ball is tracked on the pitch, and neither the tracking nor the events say that play
/// is stopped. It is the team's that touched it last. Where it is never tracked, every second of play counts, but only
/// the players on the pitch. An instant or a period in which too little of a team is in view is left out. Empty without
/// tracking.
std::vector<ShapeSample> measureTeamShapes(const CountedMatch& match, const PositionSource& source,
                                           const Visibility& visibility, const std::vector<PhaseSpan>& phases);

} // namespace rondo
