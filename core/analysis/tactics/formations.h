#pragma once

#include "analysis/tactics/tactics.h"
#include "analysis/tactics/visibility.h"
#include "base/progress.h"

namespace rondo {

/// Each team's formations with and without the ball, in order of their begin, from the build-up and progression among
/// `phases`. Players are fitted to roles afresh every two seconds, so that two who swap sides keep the shape.
std::vector<Formation> measureFormations(const PositionSource& source, const Visibility& visibility,
                                         const std::vector<PhaseSpan>& phases, const Progress& progress = {});

void addFormationChanges(const std::vector<Formation>& formations, std::vector<Event>& moments);

} // namespace rondo
