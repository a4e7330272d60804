#pragma once

#include "base/progress.h"
#include "io/project/database.h"
#include "match/tracking.h"

#include <memory>

namespace rondo {

void createTrackTables(const Database& database);
/// Brings the tables from `stored` to `wanted`, writing only the tracks that differ. Either may be null.
void writeTracks(const Database& database, const Tracking* stored, const Tracking* wanted, const Progress& progress);
/// Null where the project has no tracking.
std::shared_ptr<const Tracking> readTracks(const Database& database, const Progress& progress);

} // namespace rondo
