#include "io/project/project_file.h"

#include "base/draft.h"
#include "base/tr.h"
#include "io/project/format1.h"
#include "io/project/stored_json.h"
#include "io/project/stored_tracks.h"
#include "io/text/event_json.h"
#include "match/event_diff.h"
#include "match/identity.h"

#include <QDir>
#include <QJsonArray>
#include <QLockFile>
#include <QScopeGuard>
#include <QtEndian>

namespace rondo {
namespace {

constexpr int projectApplicationId = 0x524E444F; // "RNDO"
constexpr int projectVersion = 2;

bool hasProjectHeader(const QString& path) {
    constexpr int applicationIdOffset = 68;
    QFile file(path);
    const QByteArray header =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(100) : QByteArray();
    return header.size() == 100 && header.startsWith("SQLite format 3") &&
           qFromBigEndian<qint32>(header.data() + applicationIdOffset) == projectApplicationId;
}

/// What the other tables should hold, so that a lost row is noticed.
QJsonObject contentsOf(const Match& match) {
    const std::size_t periods = match.tracking ? match.tracking->periods.size() : 0;
    return {{"events", qint64(match.events.size())}, {"trackedPeriods", qint64(periods)}};
}

/// Videos are also noted relative to the project, so that a folder can move as a whole.
void writeSetup(const Database& database, const Match& match, const QString& path) {
    QJsonArray relativePaths;
    for (const VideoSource& video : match.videos)
        relativePaths.append(QFileInfo(path).dir().relativeFilePath(video.path));
    QJsonObject json = storedJson(match);
    json["relativeVideoPaths"] = relativePaths;
    json["contents"] = contentsOf(match);
    database.run("INSERT OR REPLACE INTO setup (json, checksum, id) VALUES (?, ?, 1)", Database::checkedCells(json));
}

MatchSetup setupAt(const QJsonObject& json, const QString& path) {
    MatchSetup setup = setupFromStored(json);
    qsizetype index = 0;
    for (VideoSource& video : setup.videos) {
        const QFileInfo beside(QFileInfo(path).dir(), json["relativeVideoPaths"][index++].toString());
        if (!QFile::exists(video.path) && beside.isFile())
            video.path = beside.canonicalFilePath();
    }
    return setup;
}

int versionOf(const Database& database) {
    return database.value("PRAGMA user_version").toInt();
}

/// The id stands in the JSON too, where the checksum covers it.
QJsonObject storedEvent(const Event& event) {
    QJsonObject json = eventToJson(event, JsonUse::Project);
    json["id"] = qint64(event.id);
    return json;
}

std::vector<Event> readEvents(const Database& database, bool isFormat1) {
    std::vector<Event> events;
    for (QSqlQuery row = database.run("SELECT json, checksum, id FROM events"); database.next(row);) {
        const QJsonObject json = database.checkedJson(row);
        Event& event = events.emplace_back(eventFromJson(isFormat1 ? eventFromFormat1(json) : json, JsonUse::Project));
        event.id = json["id"].toInteger();
        if (event.id != row.value(2).toLongLong())
            throw database.damaged();
    }
    return events;
}

Match readContent(const Database& database, const QString& path, const Progress& progress, ProjectPart part) {
    QSqlQuery row = database.run("SELECT json, checksum FROM setup");
    if (!database.next(row))
        throw database.damaged();
    const QJsonObject setup = database.checkedJson(row);
    // The version lies outside every checksum, so the row itself must agree with it.
    const bool isFormat1 = versionOf(database) == 1;
    if (isFormat1 == setup.contains("id"))
        throw database.damaged();
    Match match{setupAt(isFormat1 ? setupFromFormat1(setup) : setup, path)};
    // Format 1 has no ids, and making them takes the content.
    if (part != ProjectPart::Setup || isFormat1)
        match.events = readEvents(database, isFormat1);
    if (part == ProjectPart::Everything || isFormat1) {
        match.tracking = readTracks(database, progress);
        if (contentsOf(match) != setup["contents"].toObject())
            throw database.damaged();
    }
    match.orderEvents();
    if (isFormat1)
        assignIds(match);
    if (part == ProjectPart::Setup)
        return {MatchSetup(match)};
    return match;
}

void writeEvents(const Database& database, const EventDiff& diff) {
    QSqlQuery remove = database.prepare("DELETE FROM events WHERE id = ?");
    for (const Event& event : diff.removed)
        database.run(remove, {qint64(event.id)});
    QSqlQuery insert = database.prepare("INSERT INTO events (json, checksum, id) VALUES (?, ?, ?)");
    for (const Event& event : diff.added)
        database.run(insert, Database::checkedCells(storedEvent(event)) << qint64(event.id));
}

void fillProject(const Database& database, const Match& match, const QString& path, const Progress& progress) {
    database.run(QString("PRAGMA application_id = %1").arg(projectApplicationId));
    database.run(QString("PRAGMA user_version = %1").arg(projectVersion));
    for (const char* table : {"setup", "events"})
        database.run(QString("CREATE TABLE %1 (id INTEGER PRIMARY KEY, json BLOB, checksum INTEGER)").arg(table));
    createTrackTables(database);
    Match numbered = match;
    numbered.orderEvents();
    writeSetup(database, match, path);
    writeEvents(database, {.added = numbered.events});
    writeTracks(database, nullptr, match.tracking.get(), progress);
}

} // namespace

bool isProjectFile(const QString& path) {
    return (path.endsWith(".rondo", Qt::CaseInsensitive) && !QFileInfo(path).isDir()) || hasProjectHeader(path);
}

bool wasEdited(const QString& path) {
    // SQLite counts the transactions that changed a file, and writeProject() takes one.
    constexpr int changeCounterOffset = 24;
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(100) : QByteArray();
    return header.size() == 100 && qFromBigEndian<quint32>(header.data() + changeCounterOffset) > 1;
}

Match readProject(const QString& path, const Progress& progress, ProjectPart part) {
    if (QFile file(path); !file.open(QIODevice::ReadOnly))
        throw Error::inFile(path, file.errorString());
    if (!hasProjectHeader(path))
        throw Error::inFile(path, Tr::tr("this is not a Rondo project, or its start is damaged"));
    const Database database(path, path);
    Match match;
    database.transaction([&] {
        if (versionOf(database) > projectVersion)
            throw Error::inFile(path, Tr::tr("this project was saved by a newer Rondo; update Rondo to open it"));
        match = readContent(database, path, progress, part);
    });
    return match;
}

void writeProject(const QString& path, const Match& match, const Progress& progress) {
    const std::shared_ptr<QLockFile> lock = lockProject(path);
    Draft draft(path, Draft::Naming::Hidden);
    const auto tidy = qScopeGuard([&] { QFile::remove(draft.location() + "-journal"); });
    {
        const Database database(draft.location(), path);
        database.transaction([&] { fillProject(database, match, path, progress); });
    }
    progress.checkpoint();
    // A journal that a crash left beside the old file would be played back into the new one. Reading settles it.
    if (const QString journal = draft.target() + "-journal"; QFile::exists(journal)) {
        if (hasProjectHeader(path))
            Database(path, path).value("PRAGMA user_version");
        QFile::remove(journal);
    }
    draft.publish();
}

void deleteProject(const QString& path) {
    const std::shared_ptr<QLockFile> lock = lockProject(path);
    if (QFile file(path); !file.remove())
        throw Error::inFile(path, file.errorString());
    QFile::remove(path + "-journal");
}

std::shared_ptr<QLockFile> lockProject(const QString& path) {
    const QFileInfo file(path);
    if (file.exists() && !file.isWritable())
        throw Error::inFile(path, Tr::tr("the project is read-only"));
    auto lock = std::make_shared<QLockFile>((file.exists() ? file.canonicalFilePath() : path) + ".lock");
    lock->setStaleLockTime(0); // stale only when its process is gone
    if (lock->tryLock())
        return lock;
    if (lock->error() == QLockFile::LockFailedError)
        throw Error::inFile(path, Tr::tr("the project is open in another Rondo window"));
    throw Error::inFile(path, Tr::tr("the folder is missing, read-only or full"));
}

ProjectWriter::ProjectWriter(QString path, std::shared_ptr<QLockFile> lock, MatchPtr stored)
    : path_(std::move(path)), lock_(std::move(lock)), stored_(std::move(stored)),
      database_(std::make_unique<Database>(path_, path_)) {}

ProjectWriter::~ProjectWriter() = default;

void ProjectWriter::save(const MatchPtr& match) {
    database_->transaction([&] {
        if (versionOf(*database_) < projectVersion) {
            database_->run(QString("PRAGMA user_version = %1").arg(projectVersion));
            writeSetup(*database_, *stored_, path_);
            writeEvents(*database_, {.removed = stored_->events, .added = stored_->events});
        }
        if (static_cast<const MatchSetup&>(*match) != static_cast<const MatchSetup&>(*stored_) ||
            contentsOf(*match) != contentsOf(*stored_))
            writeSetup(*database_, *match, path_);
        writeEvents(*database_, diffEvents(stored_->events, match->events));
        writeTracks(*database_, stored_->tracking.get(), match->tracking.get(), {});
    });
    stored_ = match;
}

} // namespace rondo
