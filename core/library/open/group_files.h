#pragma once

#include "library/open/season_file.h"

namespace rondo {

/// The files that seem by their names and folders to be of one match.
struct FileGroup {
    FileList files; ///< the first is its project, or else its tracking, or else its events

    const SeasonFile& core() const { return *files.front(); }
};

/// A step of resolvePaths(). A group may be a project, an archive, a folder, or files that share an id in their names,
/// as in events/7.json and lineups/7.json. A file that no format recognises is kept where it is named like a match's,
/// so that it is reported and not lost. The groups point into `files`.
std::vector<FileGroup> groupFiles(const FileList& files);

/// A name for each group that is unique among them and safe as a file name.
QStringList namesOfGroups(const std::vector<FileGroup>& groups);

} // namespace rondo
