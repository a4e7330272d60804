#pragma once

#include "analysis/figures/needs.h"

namespace rondo {

/// The needs that the events of one source meet for a team, as far as they are the same under every filter.
struct RecordedNeeds {
    Needs met;
    std::vector<int> periodsWithOpponents; ///< see Need::Opponents

    /// `filter` asks for that source.
    Needs under(const Filter& filter) const;
};

/// For the home and the away team. With no source it is of the counted events.
std::array<RecordedNeeds, 2> recordedNeeds(const MatchFacts& facts, std::optional<Source> source);

} // namespace rondo
