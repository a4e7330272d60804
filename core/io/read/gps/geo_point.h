#pragma once

#include <QString>

#include <array>
#include <optional>

namespace rondo {

/// Degrees north and east on WGS 84, as GPS gives them.
struct GeoPoint {
    double latitude = 0;
    double longitude = 0;

    bool operator==(const GeoPoint&) const = default;
};

/// A pitch's corner flags, in any order.
using PitchCorners = std::array<GeoPoint, 4>;

/// Reads four pairs of latitude and longitude with decimal points, parted by commas, semicolons or spaces.
/// Throws BadRecord, also where they are not the corners of a pitch.
PitchCorners parseCorners(const QString& text);
/// What parseCorners() reads.
QString cornersText(const PitchCorners& corners);

} // namespace rondo
