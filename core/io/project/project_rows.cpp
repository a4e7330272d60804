#include "io/project/project_rows.h"

#include "base/fingerprint.h"
#include "base/tr.h"
#include "io/project/format1.h"
#include "io/project/stored_json.h"
#include "io/text/event_json.h"

#include <QDir>
#include <QJsonArray>

namespace rondo {
namespace {

/// The id stands in the JSON too, where the checksum covers it.
QJsonObject storedEvent(const Event& event) {
    QJsonObject json = eventToJson(event, JsonUse::Project);
    json["id"] = qint64(event.id);
    return json;
}

/// Where `video` lies now: at its old path, at `relative`, or under any name there or in the project's folder. Where it
/// is nowhere, the path is that of whatever has taken its place, so that opening it can say so.
QString locateVideo(const VideoSource& video, const QDir& projectFolder, const QFileInfo& relative) {
    // Nothing tells the content of a video of format 1. One that came along with the project is the likelier.
    if (video.fingerprint.isEmpty())
        return relative.isFile() && relative != QFileInfo(video.path) ? relative.canonicalFilePath() : video.path;
    if (holdsContent(video.path, video.fingerprint))
        return video.path;
    if (holdsContent(relative.filePath(), video.fingerprint))
        return relative.canonicalFilePath();
    for (const QDir& folder : {projectFolder, relative.dir(), QFileInfo(video.path).dir()})
        for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
            if (file.size() == sizeInFingerprint(video.fingerprint) &&
                fingerprintOf(file.filePath()) == video.fingerprint)
                return file.canonicalFilePath();
    return relative.isFile() && !QFile::exists(video.path) ? relative.canonicalFilePath() : video.path;
}

} // namespace

int versionOf(const Database& database) {
    return database.value("PRAGMA user_version").toInt();
}

void refuseNewerFormat(const Database& database, const QString& path) {
    if (versionOf(database) > projectVersion)
        throw Error::inFile(path, Tr::tr("this project was saved by a newer Rondo; update Rondo to open it"));
}

QJsonObject contentsOf(const Match& match) {
    const std::size_t periods = match.tracking ? match.tracking->periods.size() : 0;
    return {{"events", qint64(match.events.size())}, {"trackedPeriods", qint64(periods)}};
}

void writeSetup(const Database& database, const Match& match, const QString& path) {
    QJsonArray relativePaths;
    for (const VideoSource& video : match.videos)
        relativePaths.append(QFileInfo(path).dir().relativeFilePath(video.path));
    QJsonObject json = storedJson(match);
    json["relativeVideoPaths"] = relativePaths;
    json["contents"] = contentsOf(match);
    database.run("INSERT OR REPLACE INTO setup (json, checksum, id) VALUES (?, ?, 1)", Database::checkedCells(json));
}

MatchSetup setupFromRow(const QJsonObject& json, bool isFormat1, const QString& path) {
    MatchSetup setup = setupFromStored(isFormat1 ? setupFromFormat1(json) : json);
    const QDir folder = QFileInfo(path).dir();
    qsizetype index = 0;
    for (VideoSource& video : setup.videos)
        video.path = locateVideo(video, folder, QFileInfo(folder, json["relativeVideoPaths"][index++].toString()));
    return setup;
}

void writeEvents(const Database& database, const EventDiff& diff) {
    QSqlQuery remove = database.prepare("DELETE FROM events WHERE id = ?");
    for (const Event& event : diff.removed)
        database.run(remove, {qint64(event.id)});
    QSqlQuery insert = database.prepare("INSERT INTO events (json, checksum, id) VALUES (?, ?, ?)");
    for (const Event& event : diff.added)
        database.run(insert, Database::checkedCells(storedEvent(event)) << qint64(event.id));
}

Event eventFromRow(const QJsonObject& json, bool isFormat1) {
    Event event = eventFromJson(isFormat1 ? eventFromFormat1(json) : json, JsonUse::Project);
    event.id = json["id"].toInteger();
    return event;
}

} // namespace rondo
