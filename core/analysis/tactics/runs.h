#pragma once

#include "analysis/tactics/attack.h"

namespace rondo {

/// Adds the attackers' runs in behind, overlaps and runs to come short, each with whether the ball came. Set plays have
/// none.
void addRuns(const Attack& attack, std::vector<Event>& moments);

} // namespace rondo
