#pragma once

#include "match/geometry.h"

#include <bit>
#include <span>
#include <vector>

namespace rondo::possession {

/// The number of columns in a struct of features. Such a struct holds only doubles, and arrays and structs of them.
template <class Features>
constexpr std::size_t columnCount = sizeof(Features) / sizeof(double);

/// Rows of features, one after another. NaN is a missing value.
///
/// Stored models depend on the order and meaning of every feature: add new ones at the end and raise the model's
/// version, so that older trees still find theirs.
struct FeatureRows {
    std::vector<float> values;
    std::size_t columns = 0;

    /// Appends the members of `features` in the order of their declaration. An infinite one becomes missing.
    template <class Features>
    void add(const Features& features) {
        for (const double feature : std::bit_cast<std::array<double, columnCount<Features>>>(features))
            values.push_back(std::isinf(feature) ? float(unknownValue) : float(feature));
    }
    std::span<const float> row(std::size_t index) const { return {values.data() + index * columns, columns}; }
};

inline double flag(bool holds) {
    return holds ? 1 : 0;
}

/// Returns 0 to pi radians, or NaN where either vector is unknown.
inline double angleBetween(Point a, Point b) {
    return std::atan2(std::abs(cross(a, b)), dot(a, b));
}

/// Returns the distance from `place` to the nearest point of the segment.
inline double distanceToSegment(Point place, Point from, Point to) {
    const Point way = to - from;
    const double share = std::fmax(0.0, std::fmin(1.0, dot(place - from, way) / (dot(way, way) + 1e-9)));
    return distance(place, from + way * share);
}

} // namespace rondo::possession
