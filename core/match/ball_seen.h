#pragma once

#include "match/tracking.h"

#include <algorithm>

namespace rondo {

/// Whether the ball has a place in any frame. In the tracking of GPS vests it has none.
inline bool seesBall(const PeriodTracks& tracks) {
    return std::ranges::any_of(tracks.ball.x, [](float x) { return !std::isnan(x); });
}

} // namespace rondo
