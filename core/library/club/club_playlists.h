#pragma once

#include "library/club/club_store.h"
#include "match/playlist.h"

#include <QStringList>

// The playlists across matches. Each has a key of its own in the club's store, so that an edit writes one playlist and
// a damaged file costs no other. Every function throws Error where the store cannot be read or written.
namespace rondo {

/// The key that lists their ids in order.
inline const QString clubPlaylistsKey = QStringLiteral("playlists");

struct ClubPlaylists {
    std::vector<Playlist> playlists;
    QStringList failures; ///< one for each playlist that cannot be read
};

ClubPlaylists readClubPlaylists(const ClubStore& club);
/// An id that no playlist has.
QString newPlaylistId();
/// `playlist` has an id. It goes before the one at `place`, or last where there is none.
void addClubPlaylist(ClubStore& club, const Playlist& playlist, qsizetype place = -1);
/// Returns the playlist as it was stored.
Playlist removeClubPlaylist(ClubStore& club, const QString& id);
/// Applies `change` to the playlist as it is on disk, where another window may have edited it, and returns the result.
Playlist changeClubPlaylist(ClubStore& club, const QString& id, const std::function<void(Playlist&)>& change);

} // namespace rondo
