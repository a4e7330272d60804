#pragma once

#include "match/playlist.h"

// A playlist across matches as a file, which lies in a pack beside the projects of its matches.
namespace rondo {

void writePackedPlaylist(const QString& folder, const Playlist& playlist);
/// Nothing where `folder` holds none. Throws Error for one that is damaged or from a newer Rondo.
std::optional<Playlist> readPackedPlaylist(const QString& folder);

} // namespace rondo
