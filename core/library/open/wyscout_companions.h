#pragma once

#include "library/open/resolve.h"

namespace rondo {

/// A step of resolvePaths(). Gives each match whose Wyscout events file is among `named`, and that has no match list,
/// the one that names it: a file called "matches…" in its folder or the one above, or where the open data keeps it.
void addWyscoutLists(const QStringList& named, Resolved& resolved);

} // namespace rondo
