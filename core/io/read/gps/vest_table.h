#pragma once

#include "io/read/gps/vest.h"
#include "io/read/reading.h"

namespace rondo {

/// The mapping of a table that has a latitude, a longitude and a time under their usual titles.
std::optional<ColumnMapping> vestMappingOf(const InputFile& file);

/// What the head of a file that has a vestMappingOf() says of its session.
struct VestFileFacts {
    std::optional<Micros> start; ///< since 1970, by its first row or by a date in its name
    bool hasSeveralPlayers = false;
};
VestFileFacts surveyVestFile(const InputFile& file);

struct VestSession {
    Vests vests; ///< their fixes in degrees, in the order of the files
    bool hasWallClock = false;
};

/// Reads the files by `mapping`, or where that is null each by vestMappingOf(), onto one clock. Throws Error.
VestSession readVestTables(const InputFiles& files, const ColumnMapping* mapping, Reading& reading);

} // namespace rondo
