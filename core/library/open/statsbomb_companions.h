#pragma once

#include "library/open/resolve.h"

namespace rondo {

/// A step of resolvePaths(). Gives each match whose StatsBomb events file is among `named` the line-ups and the match
/// list that lie beside it, where it has none. It tries a few names and lists no folder of events, so thousands of
/// neighbours cost nothing.
void addStatsBombCompanions(const QStringList& named, Resolved& resolved);

} // namespace rondo
