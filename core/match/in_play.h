#pragma once

#include "match/tracking.h"

#include <optional>

namespace rondo {

/// When the ball is in play: by the provider's status where there is one. Otherwise play has stopped while the ball is
/// unseen for over 2 s, over a line for over 0.4 s, or lies still for over 3 s; the kick that restarts play is inside.
/// Gaps of over 2 s between frames are left out too.
/// With `horizon`, the result holds only up to that time, and the later frames cost next to nothing.
Stretches inPlayStretches(const PeriodTracks& period, const Pitch& pitch, std::optional<Micros> horizon = {});

} // namespace rondo
