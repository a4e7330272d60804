#pragma once

#include "io/read/gps/geo_point.h"
#include "match/geometry.h"

#include <vector>

namespace rondo {

/// The plane that touches the earth at one place. Within 500 m of it, lengths are right to 0.02% up to latitude 65.
class GroundPlane {
public:
    explicit GroundPlane(GeoPoint origin);

    /// Metres east and north of the origin.
    Point metresOf(GeoPoint place) const;

private:
    GeoPoint origin_;
    Point metresPerDegree_;
};

/// Where a pitch lies on a GroundPlane. It only turns and moves places, so that no fit changes a distance.
struct PitchFit {
    Point centre{0, 0};
    Point axis{1, 0}; ///< of length 1, along the touchlines towards the more easterly goal
    std::optional<Pitch> size;

    Point onPitch(Point ground) const { return {dot(axis, ground - centre), cross(axis, ground - centre)}; }
};

/// Throws BadRecord unless each corner is within 5 m of a rectangle whose sides measure 15 to 150 m.
PitchFit fitToCorners(const PitchCorners& corners, const GroundPlane& ground);
/// An estimate, with no size: the touchlines run the way in which `places` spread most, and the centre spot lies
/// midway between the outermost, strays aside. `places` must not be empty.
PitchFit fitToPlaces(const std::vector<Point>& places);

} // namespace rondo
