#include "render/grass_path.h"

namespace rondo {
namespace {

QPainterPath mappedPath(const Projection& projection, const std::vector<Point>& places, bool bridgesGaps) {
    constexpr double longestPiece = 2; // metres
    constexpr double mostPieces = 100;
    constexpr double furthest = 30'000; // the painter's units: beside a camera, the grass maps to infinity
    QPainterPath path;
    bool isDrawing = false;
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Point to = places[index];
        const Point from = index > 0 && places[index - 1].known() ? places[index - 1] : to;
        const int pieces = 1 + int(std::fmin(mostPieces, std::fmax(0, distance(from, to) / longestPiece)));
        for (int piece = 1; piece <= pieces; ++piece) {
            const QPointF point = projection.map(from + (to - from) * (double(piece) / pieces));
            const bool isSeen = point.manhattanLength() < furthest;
            if (isSeen)
                isDrawing ? path.lineTo(point) : path.moveTo(point);
            isDrawing = isSeen || (isDrawing && bridgesGaps);
        }
    }
    return path;
}

} // namespace

QPainterPath grassLine(const Projection& projection, const std::vector<Point>& places) {
    return mappedPath(projection, places, false);
}

QPainterPath grassArea(const Projection& projection, std::vector<Point> corners) {
    if (!corners.empty())
        corners.push_back(corners.front());
    QPainterPath path = mappedPath(projection, corners, true);
    path.closeSubpath();
    return path;
}

} // namespace rondo
