#include "app/media/playlist_option.h"

#include "base/tr.h"
#include "library/club/club_playlists.h"

namespace rondo::cli {

Playlist playlistNamed(const Arguments& arguments, std::vector<Playlist> own) {
    const QString name = arguments.text("--playlist");
    if (std::ranges::count(own, name, &Playlist::name) == 0) {
        const ClubPlaylists club = readClubPlaylists(ClubStore());
        std::ranges::for_each(club.failures, warn);
        own.insert(own.end(), club.playlists.begin(), club.playlists.end());
    }
    QStringList names;
    for (const Playlist& playlist : own) {
        if (playlist.name == name)
            return playlist;
        names << playlist.name;
    }
    throw Error(names.empty() ? Tr::tr("The match has no playlists.")
                              : Tr::tr("The match has no playlist “%1”. It has: %2").arg(name, names.join(", ")));
}

} // namespace rondo::cli
