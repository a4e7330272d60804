#pragma once

#include "library/open/resolve.h"

namespace rondo {

struct BatchOptions {
    QString folder;       ///< gets NAME + `ending` for each match
    QString ending;       ///< ".csv"
    QStringList settings; ///< all else that decides the output
    QStringList files;    ///< such as models and logos, whose content decides it
};

/// One match's turn, on any thread.
struct BatchTurn {
    const ListedMatch& input;
    QString outPath;
    Progress progress;
    /// Returns the path to write in place of `outPath`, for an output with another name than the match's files. Where
    /// another match has that name, the files' name is added.
    std::function<QString(const QString& name)> rename;
};

struct BatchResult {
    int written = 0;
    int upToDate = 0;
    QStringList failures; ///< "NAME: CAUSE", in the order of the matches
};

/// Runs `job`, which writes `outPath`, for each match whose output is missing or was made from other files or settings.
/// Uses all cores, with at most eight matches in memory. Goes on past a match that throws anything but Cancelled.
BatchResult runBatch(const std::vector<ListedMatch>& matches, const BatchOptions& options,
                     const std::function<void(const BatchTurn&)>& job, const Progress& progress = {});

} // namespace rondo
