#pragma once

#include "match/geometry.h"

namespace rondo {

/// A tracked ball that is further outside the lines, in metres, is out. It allows for its size and the tracker's error.
constexpr double lineMargin = 0.5;

/// The x at which the final third begins for a team that attacks right. Its own third ends at minus that.
inline double finalThirdLine(const Pitch& pitch) {
    return pitch.length / 6;
}

/// Whether `place` lies in the penalty area at the right end.
inline bool inRightPenaltyArea(Point place, const Pitch& pitch) {
    return place.x > pitch.length / 2 - Pitch::penaltyAreaDepth && std::abs(place.y) < Pitch::penaltyAreaWidth / 2;
}

/// Whether a pass by a team that attacks right goes from a flank of the last third into the middle of the penalty area.
inline bool isCross(Point from, Point to, const Pitch& pitch) {
    return from.x > pitch.length / 5 && std::abs(from.y) > 16 && inRightPenaltyArea(to, pitch) &&
           std::abs(to.y - from.y) > 8 && to.y * std::copysign(1.0, from.y) < 12;
}

} // namespace rondo
