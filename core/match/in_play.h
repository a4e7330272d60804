#pragma once

#include "match/tracking.h"

namespace rondo {

/// When the ball is in play: by the provider's status where there is one. Otherwise play has stopped while the ball is
/// unseen for over 2 s, over a line for over 0.4 s, or lies still for over 3 s; the kick that restarts play is inside.
/// Gaps of over 2 s between frames are left out too.
Stretches inPlayStretches(const PeriodTracks& period, const Pitch& pitch);

} // namespace rondo
