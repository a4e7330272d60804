#pragma once

#include "match/clock.h"

namespace rondo {

/// The step from one frame to the next where neither a video nor tracking gives it: that of 25 Hz.
constexpr Micros usualFrameStep = oneSecond / 25;

} // namespace rondo
