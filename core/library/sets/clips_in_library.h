#pragma once

#include "library/index/match_index.h"
#include "match/clip_matches.h"

namespace rondo {

/// Finds the matches that clips name in `index`. Clips that name none belong to `own`, which may be null.
ClipMatches clipMatchesIn(const IndexPtr& index, const CountedPtr& own = {});

} // namespace rondo
