#pragma once

#include "analysis/tactics/tactics.h"
#include "analysis/tactics/visibility.h"

namespace rondo {

/// Adds a moment for each corner and wide free kick, and returns the rest of what is known of them. It needs only the
/// events, but for the players in the box.
std::vector<SetPieceFacts> addSetPieces(const CountedMatch& match, const PositionSource& source,
                                        const Visibility& visibility, const std::vector<PhaseSpan>& phases,
                                        std::vector<Event>& moments);

} // namespace rondo
