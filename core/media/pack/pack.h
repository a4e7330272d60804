#pragma once

#include "match/clip_matches.h"

// A pack is one folder with projects and their videos, which opens on any computer. `folder` must be new or empty, and
// appears only once it is whole. Both functions throw Error, also for a video that is away.
namespace rondo {

/// The project, with a copy of every video.
void packMatch(const Match& match, const QString& folder, const Progress& progress = {});

/// A project for each match of `playlist`, with its events and tracks, its share of the clips, and only those parts of
/// its video, with 3 s before and after to trim into. A slide goes with the clip after it. Notes and the
/// club's own codes go along only within the clips. With several matches, the whole playlist lies beside them.
void packPlaylist(const Playlist& playlist, const ClipMatches& matches, const QString& folder,
                  const Progress& progress = {});

} // namespace rondo
