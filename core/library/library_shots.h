#pragma once

#include "library/shot_collection.h"

namespace rondo {

/// An opener for the many matches of a library. A shot's players come from the tracks, so a match with tracks is read
/// in full, by `open`, once for each state of its files and of `settings`; its shots are then kept in `cacheFolder`.
/// The matches that it returns hold only shots and own goals.
MatchOpener cachingOpener(const QString& cacheFolder, const MatchOpener& open, const QString& settings = {});

} // namespace rondo
