#pragma once

#include "match/counted_match.h"
#include "match/moves.h"

namespace rondo {

/// A step of CountedMatch. Sets Event::context of all its events and moments.
void markContexts(CountedMatch& match, const std::vector<Move>& moves);

/// The one of `phases` that `moment` lies in, or null.
const PhaseSpan* phaseAt(const std::vector<PhaseSpan>& phases, Moment moment);

} // namespace rondo
