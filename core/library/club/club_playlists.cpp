#include "library/club/club_playlists.h"

#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"
#include "io/project/stored_json.h"

#include <QJsonArray>
#include <QUuid>

namespace rondo {
namespace {

QString keyOfPlaylist(const QString& id) {
    return safeFileName("playlist-" + id);
}

Playlist playlistIn(const QJsonValue& stored) {
    if (!stored.isObject())
        throw Error(Tr::tr("The playlist has been deleted in another window."));
    return playlistFromStored(stored.toObject());
}

void listPlaylist(ClubStore& club, const QString& id, std::optional<qsizetype> place) {
    club.update(clubPlaylistsKey, [&](QJsonValue& stored) {
        QStringList ids = stored.toVariant().toStringList();
        ids.removeAll(id);
        if (place)
            ids.insert(*place >= 0 && *place < ids.size() ? *place : ids.size(), id);
        stored = QJsonArray::fromStringList(ids);
    });
}

} // namespace

ClubPlaylists readClubPlaylists(const ClubStore& club) {
    ClubPlaylists read;
    for (const QString& id : club.read(clubPlaylistsKey).toVariant().toStringList()) {
        try {
            if (const QJsonValue stored = club.read(keyOfPlaylist(id)); stored.isObject())
                read.playlists.push_back(playlistIn(stored));
        } catch (const Error& error) {
            read.failures << error.message();
        }
    }
    return read;
}

QString newPlaylistId() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

void addClubPlaylist(ClubStore& club, const Playlist& playlist, qsizetype place) {
    club.update(keyOfPlaylist(playlist.id), [&](QJsonValue& stored) { stored = storedJson(playlist); });
    listPlaylist(club, playlist.id, place);
}

Playlist removeClubPlaylist(ClubStore& club, const QString& id) {
    Playlist removed = playlistIn(club.read(keyOfPlaylist(id)));
    listPlaylist(club, id, std::nullopt);
    club.update(keyOfPlaylist(id), [](QJsonValue& stored) { stored = QJsonValue::Null; });
    return removed;
}

Playlist changeClubPlaylist(ClubStore& club, const QString& id, const std::function<void(Playlist&)>& change) {
    Playlist playlist;
    club.update(keyOfPlaylist(id), [&](QJsonValue& stored) {
        playlist = playlistIn(stored);
        change(playlist);
        stored = storedJson(playlist);
    });
    return playlist;
}

} // namespace rondo
