#pragma once

#include "match/geometry.h"

#include <QString>

#include <vector>

namespace rondo {

/// The painted lines of a pitch, each as places at most `step` metres apart, and close enough on an arc to look round.
std::vector<std::vector<Point>> linesOf(const Pitch& pitch, double step);

/// A place that can be told exactly in a picture, such as where two lines meet.
struct Landmark {
    Point place;
    QString name; ///< translated; several have the same
};

std::vector<Landmark> landmarksOf(const Pitch& pitch);

} // namespace rondo
