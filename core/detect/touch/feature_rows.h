#pragma once

#include "match/geometry.h"

#include <initializer_list>
#include <span>
#include <vector>

namespace rondo::possession {

/// Rows of features, one after another. NaN is a missing value.
///
/// Stored models depend on the order and meaning of every feature: to change one, raise the model's version and keep
/// the old features for the old version.
struct FeatureRows {
    std::vector<float> values;
    std::size_t columns = 0;

    void add(std::initializer_list<double> features) {
        for (const double feature : features)
            values.push_back(std::isinf(feature) ? float(unknownValue) : float(feature));
    }
    std::span<const float> row(std::size_t index) const { return {values.data() + index * columns, columns}; }
};

inline double flag(bool holds) {
    return holds ? 1 : 0;
}

/// 0 to pi radians; NaN where either vector is unknown.
inline double angleBetween(Point a, Point b) {
    return std::atan2(std::abs(cross(a, b)), dot(a, b));
}

/// From `place` to the nearest point of the segment.
inline double distanceToSegment(Point place, Point from, Point to) {
    const Point way = to - from;
    const double share = std::fmax(0.0, std::fmin(1.0, dot(place - from, way) / (dot(way, way) + 1e-9)));
    return distance(place, from + way * share);
}

} // namespace rondo::possession
