#include "match/pitch_markings.h"

#include "base/tr.h"

#include <algorithm>
#include <numbers>

namespace rondo {
namespace {

constexpr double cornerArcRadius = 1;

/// Half the angle of the arc around the penalty spot that lies outside the penalty area.
double penaltyArcReach() {
    return std::acos((Pitch::penaltyAreaDepth - Pitch::penaltySpotDistance) / Pitch::circleRadius);
}

std::vector<Point> straightMarking(Point from, Point to, double step) {
    const int pieces = std::max(1, int(std::ceil(distance(from, to) / step)));
    std::vector<Point> line;
    for (int piece = 0; piece <= pieces; ++piece)
        line.push_back(from + (to - from) * piece / pieces);
    return line;
}

std::vector<Point> arcMarking(Point centre, double radius, double from, double to, double step) {
    constexpr double widestAngle = 0.08;
    const int pieces = int(std::ceil(std::abs(to - from) / std::min(widestAngle, step / radius)));
    std::vector<Point> line;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double angle = std::lerp(from, to, double(piece) / pieces);
        line.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
    }
    return line;
}

} // namespace

std::vector<std::vector<Point>> linesOf(const Pitch& pitch, double step) {
    constexpr double pi = std::numbers::pi;
    const double side = pitch.width / 2;
    std::vector lines{straightMarking({0, -side}, {0, side}, step),
                      arcMarking({0, 0}, Pitch::circleRadius, 0, 2 * pi, step)};
    for (const int sign : {-1, 1}) {
        const double goalLine = pitch.goal(sign).x;
        lines.push_back(straightMarking({-goalLine, sign * side}, {goalLine, sign * side}, step));
        lines.push_back(straightMarking({goalLine, -side}, {goalLine, side}, step));
        for (const Point box : {Point{Pitch::penaltyAreaDepth, Pitch::penaltyAreaWidth / 2},
                                Point{Pitch::goalAreaDepth, Pitch::goalAreaWidth / 2}}) {
            const double inner = goalLine - sign * box.x;
            lines.push_back(straightMarking({inner, -box.y}, {inner, box.y}, step));
            for (const double y : {-box.y, box.y})
                lines.push_back(straightMarking({goalLine, y}, {inner, y}, step));
        }
        const double inwards = sign > 0 ? pi : 0;
        lines.push_back(arcMarking({goalLine - sign * Pitch::penaltySpotDistance, 0}, Pitch::circleRadius,
                                   inwards - penaltyArcReach(), inwards + penaltyArcReach(), step));
        for (const int up : {-1, 1})
            lines.push_back(
                arcMarking({goalLine, up * side}, cornerArcRadius, inwards, inwards + sign * up * pi / 2, step));
    }
    return lines;
}

std::vector<Landmark> landmarksOf(const Pitch& pitch) {
    std::vector<Landmark> landmarks;
    const auto addMirrored = [&](double x, double y, const QString& name) {
        for (const Point place : {Point{x, y}, Point{-x, y}, Point{x, -y}, Point{-x, -y}})
            if (std::ranges::count(landmarks, place, &Landmark::place) == 0)
                landmarks.push_back({place, name});
    };
    const double goalLine = pitch.length / 2;
    addMirrored(0, 0, Tr::tr("Centre spot"));
    addMirrored(0, Pitch::circleRadius, Tr::tr("Centre circle at the halfway line"));
    addMirrored(Pitch::circleRadius, 0, Tr::tr("Centre circle, nearest to the goal"));
    addMirrored(0, pitch.width / 2, Tr::tr("Halfway line at the touchline"));
    addMirrored(goalLine, pitch.width / 2, Tr::tr("Corner"));
    addMirrored(goalLine, Pitch::penaltyAreaWidth / 2, Tr::tr("Penalty area at the goal line"));
    addMirrored(goalLine - Pitch::penaltyAreaDepth, Pitch::penaltyAreaWidth / 2, Tr::tr("Corner of the penalty area"));
    addMirrored(goalLine - Pitch::penaltyAreaDepth, Pitch::circleRadius * std::sin(penaltyArcReach()),
                Tr::tr("Arc at the penalty area"));
    addMirrored(goalLine - Pitch::penaltySpotDistance, 0, Tr::tr("Penalty spot"));
    addMirrored(goalLine, Pitch::goalAreaWidth / 2, Tr::tr("Goal area at the goal line"));
    addMirrored(goalLine - Pitch::goalAreaDepth, Pitch::goalAreaWidth / 2, Tr::tr("Corner of the goal area"));
    addMirrored(goalLine, Pitch::goalWidth / 2, Tr::tr("Foot of the post"));
    return landmarks;
}

} // namespace rondo
