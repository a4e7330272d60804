#pragma once

#include "analysis/figures/match_facts.h"
#include "analysis/tactics/tactics.h"

namespace rondo {

/// A team's formation in one match, with the goalkeeper first among its places. Where the tracking shows one, it is the
/// main formation without the ball, or else with it. Otherwise it is the one that best fits the starters' positions and
/// where they were on the ball, and its `seconds` are 0. Nothing where the data shows neither.
std::optional<Formation> teamShapeOf(const MatchFacts& facts, Team team);

} // namespace rondo
