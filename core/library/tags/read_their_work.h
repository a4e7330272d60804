#pragma once

#include "base/progress.h"
#include "edit/merge/their_work.h"

namespace rondo {

/// Reads a colleague's project, Sportscode timeline or table of events, in the terms of `mine`. Throws Error.
TheirWork readTheirWork(const QString& path, const Match& mine, const Progress& progress = {});

// Both judge by the start of the file, and never throw.
bool isOwnSportscodeExport(const QString& path);
/// In Rondo's own columns, as it exports them.
bool isEventsTable(const QString& path);

} // namespace rondo
