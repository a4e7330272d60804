#pragma once

#include "base/progress.h"
#include "match/tracking.h"

namespace rondo {

class Draft;

/// Writes every frame as plain tracking CSV, to the millimetre; `z` and `ball_status` where the source has them.
/// Absent objects and officials have no row. A lost ball has one, with empty x and y, only where it carries a status
/// or its frame would otherwise vanish. An unidentified player has an empty `player`.
void writeTrackingCsv(const QString& path, const Tracking& tracking, const Progress& progress = {});
/// The same into a draft, which the caller publishes.
void writeTrackingCsv(Draft& file, const Tracking& tracking, const Progress& progress = {});

} // namespace rondo
