#include "library/season/season_store.h"

#include "base/fingerprint.h"
#include "base/parallel.h"
#include "io/project/database.h"
#include "library/index/packing.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace rondo {
namespace {

QString placeOfSource(const QStringList& paths) {
    QStringList absolute;
    for (const QString& path : paths)
        absolute << QFileInfo(path).absoluteFilePath();
    return absolute.join('\n');
}

/// Bytes of another build would be misread, so they are never looked at.
QString thisBuild() {
    static const QString key = QString::fromLatin1(contentKey({}));
    return key;
}

QString digestOfRecord(const StoredRecord& record) {
    return digestOf(record.facts) + digestOf(record.events);
}

void makeSeasonTables(const Database& database) {
    // Pages are large since rows are. Nothing is synced, as each row has a digest and can be made again.
    for (const char* statement :
         {"PRAGMA page_size = 65536", "PRAGMA auto_vacuum = FULL", "PRAGMA synchronous = OFF",
          "CREATE TABLE IF NOT EXISTS sources (place TEXT PRIMARY KEY, build TEXT, stamp BLOB, facts BLOB, digest "
          "TEXT)",
          "CREATE TABLE IF NOT EXISTS records (place TEXT, number INTEGER, id TEXT, date TEXT, competition TEXT, "
          "home TEXT, away TEXT, digest TEXT, facts BLOB, events BLOB, PRIMARY KEY (place, number))",
          "CREATE TABLE IF NOT EXISTS wholes (digest TEXT, place TEXT, bytes BLOB, PRIMARY KEY (digest, place))"})
        database.run(statement);
}

void forgetSource(const Database& database, const QString& place) {
    database.run("DELETE FROM sources WHERE place = ?", {place});
    database.run("DELETE FROM records WHERE place = ?", {place});
    database.run("DELETE FROM wholes WHERE place = ?", {place});
}

} // namespace

SeasonStore::SeasonStore(const QString& kind)
    : path_(QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation))
                .filePath(kind + '/' + QFileInfo(QCoreApplication::applicationFilePath()).baseName() + ".sqlite")) {}

SeasonStore::~SeasonStore() = default;

void SeasonStore::attempt(const std::function<void(const Database&)>& work) {
    // The second time, a damaged file has been replaced.
    for (int time = 0; time < 2 && !hasFailed_; ++time) {
        try {
            if (!database_) {
                QDir().mkpath(QFileInfo(path()).path());
                database_ = std::make_unique<Database>(path(), path());
                makeSeasonTables(*database_);
            }
            return work(*database_);
        } catch (const DamagedProject&) {
            clear();
        } catch (const Error&) {
            hasFailed_ = true;
        }
    }
}

void SeasonStore::clear() {
    database_.reset();
    QFile::remove(path());
    QFile::remove(path() + "-journal");
}

std::optional<SourceRecord> SeasonStore::read(const QStringList& paths, const Restorer& restore) {
    std::optional<SourceRecord> found;
    attempt([&](const Database& database) {
        // The first query stays open until the second is done, so no other program writes in between.
        const QString place = placeOfSource(paths);
        QSqlQuery head = database.run("SELECT stamp, facts, digest FROM sources WHERE place = ? AND build = ?",
                                      {place, thisBuild()});
        if (!database.next(head) || digestOf(head.value(1).toByteArray()) != head.value(2).toString())
            return;
        SourceRecord source{.paths = paths, .key = {.stamp = head.value(0).toByteArray()}};
        qint64 changed = 0;
        std::size_t count = 0;
        const QByteArray facts = head.value(1).toByteArray();
        Unpacker{facts}(source.key.content, source.isProject, changed, source.failures, count);
        source.changed = QDateTime::fromMSecsSinceEpoch(changed);
        std::vector<std::pair<StoredRecord, QString>> rows; // with their digests
        for (QSqlQuery row =
                 database.run("SELECT facts, events, digest FROM records WHERE place = ? ORDER BY number", {place});
             database.next(row);)
            rows.push_back({{row.value(0).toByteArray(), row.value(1).toByteArray()}, row.value(2).toString()});
        source.matches.resize(rows.size());
        parallelFor(rows.size(), [&](std::size_t index) {
            if (const auto [stored, digest] = std::move(rows[index]); digestOfRecord(stored) == digest)
                source.matches[index] = restore(stored);
        });
        if (rows.size() == count && std::ranges::count(source.matches, KeptPtr()) == 0)
            found = std::move(source);
    });
    return found;
}

QByteArray SeasonStore::readWhole(const QString& digest) {
    QByteArray whole;
    attempt([&](const Database& database) {
        if (QSqlQuery row = database.run("SELECT bytes FROM wholes WHERE digest = ?", {digest}); database.next(row))
            whole = row.value(0).toByteArray();
    });
    return digestOf(whole) == digest ? whole : QByteArray();
}

void SeasonStore::write(const SourceRecord& source) {
    attempt([&](const Database& database) {
        const QString place = placeOfSource(source.paths);
        Packer facts;
        facts(source.key.content, source.isProject, source.changed.toMSecsSinceEpoch(), source.failures,
              source.matches.size());
        database.transaction([&] {
            forgetSource(database, place);
            database.run("INSERT INTO sources VALUES (?, ?, ?, ?, ?)",
                         {place, thisBuild(), source.key.stamp, facts.bytes(), digestOf(facts.bytes())});
            QSqlQuery insert = database.prepare("INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
            QSqlQuery insertWhole = database.prepare("INSERT OR REPLACE INTO wholes VALUES (?, ?, ?)");
            int number = 0;
            for (const KeptPtr& record : source.matches) {
                const MatchSetup& setup = record->setup();
                const StoredRecord stored = record->stored();
                database.run(insert, {place, number++, setup.id, setup.date, setup.competition, setup.teams[0].name,
                                      setup.teams[1].name, digestOfRecord(stored), stored.facts, stored.events});
                if (!stored.whole.isEmpty())
                    database.run(insertWhole, {digestOf(stored.whole), place, stored.whole});
            }
        });
        for (const KeptPtr& record : source.matches)
            record->wasStored();
    });
}

void SeasonStore::restamp(const SourceRecord& source) {
    attempt([&](const Database& database) {
        QSqlQuery row = database.run("SELECT facts FROM sources WHERE place = ? AND build = ?",
                                     {placeOfSource(source.paths), thisBuild()});
        // Another program may have stored other content there meanwhile.
        if (database.next(row) && row.value(0).toByteArray().contains(source.key.content))
            database.run("UPDATE sources SET stamp = ? WHERE place = ?",
                         {source.key.stamp, placeOfSource(source.paths)});
    });
}

void SeasonStore::prune() {
    bool isOfOtherBuild = false;
    attempt([&](const Database& database) {
        QStringList gone;
        for (QSqlQuery row = database.run("SELECT place, build FROM sources"); database.next(row);) {
            isOfOtherBuild |= row.value(1).toString() != thisBuild();
            if (const QString place = row.value(0).toString(); !QFileInfo::exists(place.section('\n', 0, 0)))
                gone << place;
        }
        if (gone.isEmpty() || isOfOtherBuild)
            return;
        database.transaction([&] {
            for (const QString& place : gone)
                forgetSource(database, place);
        });
    });
    // Its tables may be others, which no query would empty.
    if (isOfOtherBuild)
        clear();
}

} // namespace rondo
