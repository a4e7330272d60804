#pragma once

#include <cmath>
#include <limits>

namespace rondo {

constexpr double unknownValue = std::numeric_limits<double>::quiet_NaN();

/// Metres from the centre spot, y up, ends as recorded. The default point is unknown (NaN).
struct Point {
    double x = unknownValue;
    double y = unknownValue;

    bool known() const { return !std::isnan(x) && !std::isnan(y); }
    double length() const { return std::sqrt(x * x + y * y); }

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    Point operator/(double divisor) const { return {x / divisor, y / divisor}; }
    /// Unknown points are equal to each other.
    bool operator==(const Point& other) const { return known() ? x == other.x && y == other.y : !other.known(); }
};

inline double distance(Point a, Point b) {
    return (a - b).length();
}

inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

inline double cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

/// Sizes in metres; the markings are those of Law 1.
struct Pitch {
    double length = 105;
    double width = 68;

    static constexpr double goalWidth = 7.32;
    static constexpr double goalHeight = 2.44;
    static constexpr double penaltyAreaDepth = 16.5;
    static constexpr double penaltyAreaWidth = 40.32;
    static constexpr double goalAreaDepth = 5.5;
    static constexpr double goalAreaWidth = 18.32;
    static constexpr double penaltySpotDistance = 11;
    static constexpr double circleRadius = 9.15;

    bool contains(Point point, double margin = 0) const {
        return std::abs(point.x) <= length / 2 + margin && std::abs(point.y) <= width / 2 + margin;
    }
    /// The middle of the goal at the right (`sign` 1) or left (-1) end.
    Point goal(int sign) const { return {sign * length / 2, 0}; }
    bool operator==(const Pitch&) const = default;
};

} // namespace rondo
