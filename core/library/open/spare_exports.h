#pragma once

#include "library/open/season_file.h"

namespace rondo {

/// A step of resolvePaths(). Takes out of `files`, and returns, what Rondo exported into the folder of a match and says
/// nothing that the other files there do not. Files among `named` stay. So do tables of events, since they may have
/// been added to; their repeats are dropped when they are read.
FileList takeSpareExports(FileList& files, const QStringList& named, const Progress& progress);

} // namespace rondo
