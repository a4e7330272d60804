#include "io/project/project_file.h"

#include "base/draft.h"
#include "base/tr.h"
#include "io/project/project_lock.h"
#include "io/project/project_rows.h"
#include "io/project/stored_tracks.h"
#include "match/identity.h"
#include "match/kick_off.h"

#include <QDir>
#include <QtEndian>

namespace rondo {
namespace {

constexpr int projectApplicationId = 0x524E444F; // "RNDO"

bool hasProjectHeader(const QString& path) {
    constexpr int applicationIdOffset = 68;
    QFile file(path);
    const QByteArray header =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(100) : QByteArray();
    return header.size() == 100 && header.startsWith("SQLite format 3") &&
           qFromBigEndian<qint32>(header.data() + applicationIdOffset) == projectApplicationId;
}

/// Whether a file without a project's header has the rest of a project's first page, where SQLite lists the tables.
bool listsProjectTables(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(4096).contains("CREATE TABLE events (id INTEGER PRIMARY KEY");
}

std::vector<Event> readEvents(const Database& database, bool isFormat1) {
    std::vector<Event> events;
    for (QSqlQuery row = database.run("SELECT json, checksum, id FROM events"); database.next(row);) {
        const Event& event = events.emplace_back(eventFromRow(database.checkedJson(row), isFormat1));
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
    Match match{setupFromRow(setup, isFormat1, path)};
    // Format 1 has no ids, and making them takes the content.
    if (part != ProjectPart::Setup || isFormat1)
        match.events = readEvents(database, isFormat1);
    if (part == ProjectPart::Everything || isFormat1) {
        match.tracking = readTracks(database, progress);
        if (contentsOf(match) != setup["contents"].toObject())
            throw database.damaged();
    }
    match.orderEvents();
    if (isFormat1) {
        assignIds(match);
        markKickOffs(match);
    }
    if (part == ProjectPart::Setup)
        return {MatchSetup(match)};
    return match;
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
    if (!hasProjectHeader(path) && listsProjectTables(path))
        throw DamagedProject(path);
    if (!hasProjectHeader(path))
        throw Error::inFile(path, Tr::tr("this is not a Rondo project, or its start is damaged"));
    const Database database(path, path);
    Match match;
    database.transaction([&] {
        refuseNewerFormat(database, path);
        match = readContent(database, path, progress, part);
    });
    return match;
}

void writeProject(const QString& path, const Match& match, const Progress& progress) {
    writeProject(ProjectLock(path), match, IfExists::Replace, progress);
}

void writeProject(const ProjectLock& lock, const Match& match, IfExists ifExists, const Progress& progress) {
    const QString& path = lock.path();
    Draft draft(path, Draft::Naming::Hidden);
    {
        const Database database(draft.location(), path);
        database.value("PRAGMA journal_mode = MEMORY"); // a draft that fails is thrown away whole
        database.transaction([&] { fillProject(database, match, path, progress); });
    }
    draft.finish();
    progress.checkpoint();
    if (ifExists == IfExists::Fail && QFile::exists(path))
        throw Error::inFile(path, Tr::tr("another program has put a file there"));
    // A journal that a crash left beside the old file would be played back into the new one. Reading settles it.
    if (const QString journal = draft.target() + "-journal"; QFile::exists(journal)) {
        if (hasProjectHeader(path))
            Database(path, path).value("PRAGMA user_version");
        QFile::remove(journal);
    }
    draft.publish();
}

void deleteProject(const QString& path) {
    const ProjectLock lock(path);
    if (QFile file(path); !file.remove())
        throw Error::inFile(path, file.errorString());
    QFile::remove(path + "-journal");
}

} // namespace rondo
