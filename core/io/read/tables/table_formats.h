#pragma once

#include "io/read/format.h"
#include "io/read/input/table.h"

namespace rondo {

inline QStringList plainTrackingKeys() {
    return {"period", "time", "team", "player", "x", "y"};
}

inline QStringList eventsCsvKeys() {
    return {"period", "time", "type"};
}

/// Where a row of units gives the time or a place in another unit than Rondo's layouts have, says so; else empty.
QString foreignUnit(const TableHeader& header);

Format plainTrackingFormat();
Format eventsCsvFormat();

/// Rondo's own two CSV layouts.
inline Formats tableFormats() {
    return {eventsCsvFormat(), plainTrackingFormat()};
}

} // namespace rondo
