#pragma once

#include "match/geometry.h"

namespace rondo {

// What Rondo takes for a pitch and a frame rate, from a file, an option or a form.

constexpr double shortestPitchSide = 15; // metres
constexpr double longestPitchSide = 150;

/// False for a side that is NaN.
inline bool isPossiblePitch(const Pitch& pitch) {
    return pitch.width >= shortestPitchSide && pitch.length >= pitch.width && pitch.length <= longestPitchSide;
}

constexpr double lowestFrameRate = 0.1; // Hz
constexpr double highestFrameRate = 1000;

} // namespace rondo
