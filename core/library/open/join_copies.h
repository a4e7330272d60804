#pragma once

#include "library/open/group_files.h"

namespace rondo {

/// A match, and the files of the same match that need not be read.
struct JoinedGroup : FileGroup {
    FileList sources; ///< that its project was made from
    FileList others;  ///< that lie with its project, but are not in it
};

/// A step of resolvePaths(). Joins the groups that are the same match: a project and the files that it was made from,
/// and a match and the tables that Rondo wrote of it in the same folder. Two projects are never joined.
std::vector<JoinedGroup> joinCopies(const std::vector<FileGroup>& groups, const Progress& progress);

} // namespace rondo
