#pragma once

#include "library/group_files.h"

namespace rondo {

/// A match, and the files of the same match that need not be read.
struct JoinedGroup : FileGroup {
    std::vector<const SeasonFile*> sources; ///< that its project was made from
    std::vector<const SeasonFile*> others;  ///< such as the tracking once more as CSV, or tags that its project lacks
};

/// A step of resolvePaths(). Joins the groups that are the same match: a project and the files that it was made from,
/// and a match and the tables that Rondo wrote of it in the same folder. Two projects are never joined.
std::vector<JoinedGroup> joinCopies(const std::vector<FileGroup>& groups, const Progress& progress);

} // namespace rondo
