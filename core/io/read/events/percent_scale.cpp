#include "io/read/events/percent_scale.h"

#include <algorithm>
#include <array>
#include <span>

namespace rondo {
namespace {

/// `lines` pairs the provider's numbers with metres from the near edge, up to the middle.
double metresBetweenLines(double value, std::span<const Point> lines) {
    const double fromEdge = std::min(value, 100 - value);
    std::size_t next = 1;
    while (next + 1 < lines.size() && lines[next].x < fromEdge)
        ++next;
    const Point step = lines[next] - lines[next - 1];
    const double fromMiddle = lines.back().y - (lines[next - 1].y + (fromEdge - lines[next - 1].x) * step.y / step.x);
    return value < 50 ? -fromMiddle : fromMiddle;
}

} // namespace

Point PercentScale::toMetres(Point given, const Pitch& pitch) const {
    if (!given.known())
        return {};
    const double half = pitch.width / 2;
    const std::array<Point, 5> along{{{0, 0},
                                      {goalAreaLine, Pitch::goalAreaDepth},
                                      {penaltySpot, Pitch::penaltySpotDistance},
                                      {penaltyAreaLine, Pitch::penaltyAreaDepth},
                                      {50, pitch.length / 2}}};
    const std::array<Point, 5> across{{{0, 0},
                                       {penaltyAreaSide, half - Pitch::penaltyAreaWidth / 2},
                                       {goalAreaSide, half - Pitch::goalAreaWidth / 2},
                                       {post, half - Pitch::goalWidth / 2},
                                       {50, half}}};
    return {metresBetweenLines(given.x, along), metresBetweenLines(given.y, across)};
}

} // namespace rondo
