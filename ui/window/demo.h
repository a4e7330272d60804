#pragma once

#include "library/library.h"
#include "library/stored_matches.h"

namespace rondo {

class Workspace;

/// What "Open the demo" gives. All of it is simulated, and stored as unnamed projects.
struct Demo {
    StoredMatch match;                ///< its one playlist is a tour of the tactics and the overlays
    std::vector<LibraryEntry> league; ///< the other matches of a league of four teams
};

/// Any thread may call it.
Demo makeDemo(bool withLeague, const Progress& progress);

/// Offers to play the tour of the open demo.
void offerTour(Workspace& workspace);

} // namespace rondo
