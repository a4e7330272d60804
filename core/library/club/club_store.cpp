#include "library/club/club_store.h"

#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>

namespace rondo {
namespace {

constexpr int clubVersion = 1;
constexpr qint64 maxClubBytes = 256 << 20;
constexpr int longestLockWaitMs = 2000;
constexpr QLatin1String clubVersionKey("rondoClub");

} // namespace

ClubStore::ClubStore(QString folder) : folder_(std::move(folder)) {}

QString ClubStore::defaultFolder() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).filePath("club");
}

QString ClubStore::pathOf(const QString& key) const {
    return QDir(folder_).filePath(key + ".json");
}

QJsonValue ClubStore::read(const QString& key) const {
    const QString path = pathOf(key);
    if (!QFile::exists(path))
        return QJsonValue::Undefined;
    const QByteArray text = readFile(path, maxClubBytes);
    QJsonParseError parsing;
    const QJsonObject json = QJsonDocument::fromJson(text, &parsing).object();
    if (parsing.error != QJsonParseError::NoError)
        throw Error::atLine(path, text.left(parsing.offset).count('\n') + 1, parsing.errorString());
    if (json[clubVersionKey].toInt() > clubVersion)
        throw Error::inFile(path, Tr::tr("it was saved by a newer Rondo; update Rondo to use it"));
    return json["value"];
}

void ClubStore::update(const QString& key, const std::function<void(QJsonValue&)>& change) {
    const QString path = pathOf(key);
    {
        QLockFile lock(path + ".lock");
        if (!QDir().mkpath(folder_) || !lock.tryLock(longestLockWaitMs))
            throw Error::inFile(path, lock.error() == QLockFile::LockFailedError
                                          ? Tr::tr("another program is writing it")
                                          : Tr::tr("its folder cannot be written to"));
        QJsonValue value = read(key);
        change(value);
        writeFile(path, QJsonDocument(QJsonObject{{clubVersionKey, clubVersion}, {"value", value}}).toJson());
    }
    emit changed(key);
}

} // namespace rondo
