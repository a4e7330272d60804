#pragma once

#include "base/progress.h"
#include "io/project/database.h"
#include "match/tracking.h"

#include <QStringList>

#include <memory>

namespace rondo {

void createTrackTables(const Database& database);
/// Brings the tables from `stored` to `wanted`, writing only the tracks that differ. Either may be null.
void writeTracks(const Database& database, const Tracking* stored, const Tracking* wanted, const Progress& progress);
/// Null where the project has no tracking.
std::shared_ptr<const Tracking> readTracks(const Database& database, const Progress& progress);
/// The tracks that a damaged project still holds, or null. Adds a sentence to `losses` for each period that lacks some.
std::shared_ptr<const Tracking> salvageTracks(const Database& database, QStringList& losses, const Progress& progress);

/// Whether both would be stored alike. Either may be null.
bool sameTracks(const Tracking* a, const Tracking* b);

} // namespace rondo
