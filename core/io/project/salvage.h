#pragma once

#include "base/progress.h"
#include "match/match.h"

namespace rondo {

struct Salvage {
    Match match;
    QStringList losses; ///< whole sentences; the match's warnings hold them too
};

/// Reads what is left of a damaged project of any format: every event and track that SQLite can reach and whose
/// checksum holds, and as much of the setup as is still JSON. It works on a copy, so the file stays as it is.
/// Throws Error where nothing is left.
Salvage salvageProject(const QString& path, const Progress& progress = {});

} // namespace rondo
