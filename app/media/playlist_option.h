#pragma once

#include "app/command/command.h"
#include "match/playlist.h"

namespace rondo::cli {

/// The one called --playlist among `own`, or else among the club's.
Playlist playlistNamed(const Arguments& arguments, std::vector<Playlist> own);

} // namespace rondo::cli
