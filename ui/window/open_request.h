#pragma once

#include "library/library.h"
#include "library/stored_matches.h"

namespace rondo {

/// What the user dropped or chose, as absolute paths.
struct OpenRequest {
    QStringList data;
    QStringList videos;
    QStringList earlier; ///< files of the last attempt that made no match by themselves
    std::optional<ReadOptions> options;
    QString openProject; ///< of the match that the window has now
};

/// One match, a season, or neither where the request names the match that is open already.
struct Opened {
    StoredMatch stored;
    QStringList videos; ///< still to be attached
    std::vector<LibraryEntry> season;
    std::optional<InputFile> unknownTable; ///< the files can be read once its columns are mapped
};

/// Works out what was meant and reads it; for a background job.
Opened openRequest(const OpenRequest& request, const Progress& progress);

} // namespace rondo
