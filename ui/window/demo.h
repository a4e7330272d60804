#pragma once

#include "library/library.h"
#include "library/projects/stored_matches.h"

namespace rondo {

/// What "Open the demo" gives. All of it is simulated, and stored as unnamed projects.
struct Demo {
    StoredMatch match;
    Playlist tour;                    ///< clips of `match` that show the tactics and the overlays
    std::vector<LibraryEntry> league; ///< the other matches of a league of four teams
};

/// Any thread may call it.
Demo makeDemo(bool withLeague, const Progress& progress);

} // namespace rondo
