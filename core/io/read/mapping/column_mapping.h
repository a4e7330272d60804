#pragma once

#include "io/read/gps/geo_point.h"
#include "io/read/input/input_file.h"
#include "match/geometry.h"

#include <map>

namespace rondo {

/// How to read tracking from a table that is in no format Rondo knows. Columns go by title; an empty one is unused.
struct ColumnMapping {
    /// Long has a row for each object in each frame; wide a row for each frame, and a pair of columns for each object.
    enum class Shape : std::uint8_t { Long, Wide };
    /// Seconds may also be written as a clock, or as a date and time.
    enum class TimeUnit : std::uint8_t { Seconds, Milliseconds, Frames };
    /// Fraction and Percent are of the pitch's length and width. In Degrees, x is the longitude and y the latitude; the
    /// table is long, has no origin, and needs no player column where each player has a file.
    enum class Unit : std::uint8_t { Metres, Centimetres, Millimetres, Yards, Feet, Fraction, Percent, Degrees };
    /// With y up, but for CentreYDown and TopLeft.
    enum class Origin : std::uint8_t { Centre, CentreYDown, BottomLeft, TopLeft };
    enum class Side : std::uint8_t { Home, Away, Ball, Official, Ignored };

    Shape shape = Shape::Long;
    QString period; ///< without it, all is the first period
    QString time;
    QString status;
    QString team; ///< this and the next four are for long tables
    QString player;
    QString x;
    QString y;
    QString z;

    TimeUnit timeUnit = TimeUnit::Seconds;
    double rate = 25;         ///< for TimeUnit::Frames
    bool startAtZero = false; ///< each period's clock starts at its first row
    Unit unit = Unit::Metres;
    Origin origin = Origin::Centre;
    Pitch pitch;
    std::optional<PitchCorners> corners; ///< for Unit::Degrees; they also give the size of the pitch
    /// By group: the value in a long table's team column (or else its player column), or the name that a wide table's
    /// pair of columns shares.
    std::map<QString, Side> sides;

    /// From `sides`, or else from words such as "home" and "ball" in the group's name.
    std::optional<Side> sideOf(const QString& group) const;
    double timeUnitsPerSecond() const;
    bool operator==(const ColumnMapping&) const = default;
};

/// Whether a column's title is a usual one for it, such as "Lat" or "GPS Longitude (deg)".
bool namesLatitude(const QString& title);
bool namesLongitude(const QString& title);

bool isMappingFile(const InputFile& file);
/// Throws Error.
ColumnMapping readMapping(const InputFile& file);
/// Writes version 1, which Rondo 0.1.0 reads, unless the unit is degrees.
void writeMapping(const QString& path, const ColumnMapping& mapping);

} // namespace rondo
