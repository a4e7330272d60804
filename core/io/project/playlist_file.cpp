#include "io/project/playlist_file.h"

#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"
#include "io/project/stored_json.h"

#include <QDir>
#include <QJsonDocument>

namespace rondo {
namespace {

constexpr int packedPlaylistVersion = 1;
constexpr qint64 maxPackedPlaylistBytes = 256 << 20;
constexpr QLatin1String packedPlaylistVersionKey("rondoPlaylist");

QString packedPlaylistPath(const QString& folder) {
    return QDir(folder).filePath("clips.rondo-playlist");
}

} // namespace

void writePackedPlaylist(const QString& folder, const Playlist& playlist) {
    const QJsonObject json{{packedPlaylistVersionKey, packedPlaylistVersion}, {"playlist", storedJson(playlist)}};
    writeFile(packedPlaylistPath(folder), QJsonDocument(json).toJson());
}

std::optional<Playlist> readPackedPlaylist(const QString& folder) {
    const QString path = packedPlaylistPath(folder);
    if (!QFile::exists(path))
        return std::nullopt;
    const QJsonObject json = QJsonDocument::fromJson(readFile(path, maxPackedPlaylistBytes)).object();
    if (json[packedPlaylistVersionKey].toInt() > packedPlaylistVersion)
        throw Error::inFile(path, Tr::tr("it was saved by a newer Rondo; update Rondo to use it"));
    Playlist playlist = playlistFromStored(json["playlist"].toObject());
    if (playlist.id.isEmpty())
        throw Error::inFile(path, Tr::tr("this playlist is damaged"));
    return playlist;
}

} // namespace rondo
