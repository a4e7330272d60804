#pragma once

#include "detect/classic/vote.h"

namespace rondo::classic {

/// The classifiers' defaults are the paper's.
struct Settings {
    double svmCost = 1;
    int neighbours = 3;
    int trees = 10;
    int treeDepth = 4;
    Vote vote;
    bool searchesVote = true; ///< replaces `vote` by the best in a cross-validation within the training play

    bool operator==(const Settings&) const = default;
};

} // namespace rondo::classic
