#pragma once

#include "app/command/match_input.h"

namespace rondo::cli {

/// One match of a command's INPUT, and the file to write for it.
struct MatchTurn {
    Match match;
    QString outPath;
    Progress progress;
    bool inBatch = false;                               ///< then it runs beside others, and should print nothing
    std::function<QString(const QString& name)> rename; ///< only in a batch; see BatchTurn
};

/// Opens INPUT... and calls `job`, which writes `outPath`. For one match that is --out. For a folder of many, --out is
/// a folder that gets NAME + `ending` for each: on all cores, skipping those that are up to date, going on past bad
/// ones and throwing Error at the end if there were any. `job` must then be safe to run on several threads.
void forEachMatch(const Arguments& arguments, const QString& ending, const Progress& progress,
                  const std::function<void(MatchTurn& turn)>& job);

} // namespace rondo::cli
