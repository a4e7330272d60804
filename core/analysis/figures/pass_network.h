#pragma once

#include "analysis/figures/match_facts.h"

namespace rondo {

struct PassNetwork {
    struct Node {
        PlayerKey player;
        Point place;      ///< the mean of where they passed and received, attacking right
        EventList passes; ///< played or received
    };

    struct Link {
        std::size_t first = 0; ///< into `nodes`
        std::size_t second = 0;
        EventList passes; ///< in either direction
    };

    std::vector<Node> nodes;
    std::vector<Link> links; ///< the busiest first
};

/// Of `team`'s complete passes among `events`, without kick-offs and corners, which would misplace their takers.
/// Keeps the eleven players whose first and last pass lie furthest apart, so substitutes do not crowd the picture.
PassNetwork passNetwork(const MatchFacts& facts, const EventList& events, Team team);

} // namespace rondo
