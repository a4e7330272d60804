#pragma once

#include "io/read/format.h"

namespace rondo {

inline QStringList plainTrackingKeys() {
    return {"period", "time", "team", "player", "x", "y"};
}

inline QStringList eventsCsvKeys() {
    return {"period", "time", "type"};
}

Format plainTrackingFormat();
Format eventsCsvFormat();

/// Rondo's own two CSV layouts.
inline Formats tableFormats() {
    return {eventsCsvFormat(), plainTrackingFormat()};
}

} // namespace rondo
