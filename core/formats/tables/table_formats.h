#pragma once

#include "formats/format.h"

namespace rondo {

Format plainTrackingFormat();
Format eventsCsvFormat();

/// Rondo's own two CSV layouts.
inline Formats tableFormats() {
    return {eventsCsvFormat(), plainTrackingFormat()};
}

} // namespace rondo
