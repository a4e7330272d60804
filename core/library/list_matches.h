#pragma once

#include "base/progress.h"

#include <QStringList>

#include <vector>

namespace rondo {

struct ListedMatch {
    QString name;      ///< unique in its list, and safe as a file name
    QStringList paths; ///< files, for openMatch()
};

/// Sorts files and folders into matches, in order of name, reading only the start of each file. A match may be a
/// project, an archive, a folder, or files that share an id in their names, as in events/7.json and lineups/7.json.
/// A file that no format recognises is listed where it is named like a match's, so that it is reported, not lost.
/// Nothing below `ignoredFolder` is looked at.
std::vector<ListedMatch> listMatches(const QStringList& paths, const Progress& progress = {},
                                     const QString& ignoredFolder = {});

} // namespace rondo
