#pragma once

#include "library/shot_collection.h"

namespace rondo {

/// An opener for the many matches of a library. A shot's players come from the tracks, so a match is read in full and
/// detected once for each state of its files and of the detector. The matches that it returns hold only shots and own
/// goals.
MatchOpener cachingOpener(const QString& detectorPath);

} // namespace rondo
