#include "io/project/salvage.h"

#include "base/tr.h"
#include "io/project/project_rows.h"
#include "io/project/stored_tracks.h"
#include "io/text/possible_values.h"
#include "match/identity.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace rondo {
namespace {

/// Sets the fields of SQLite's header (sqlite.org/fileformat2.html, 1.3) that are the same in every project, or may be
/// left open. With the page count left open, SQLite reads the pages that a cut-off file still has.
void mendHeader(QFile& copy) {
    constexpr qint64 pageBytes = 4096;
    const auto put = [&](qint64 offset, const QByteArray& bytes) { return copy.seek(offset) && copy.write(bytes) > 0; };
    const bool isWritten = copy.resize((copy.size() + pageBytes - 1) / pageBytes * pageBytes) &&
                           put(0, QByteArray("SQLite format 3", 16)) &&
                           put(16, QByteArray::fromHex("1000 01 01 00 40 20 20")) && // page size, journal, payloads
                           put(28, QByteArray(12, 0)) &&                             // page count, free pages
                           put(44, QByteArray::fromHex("00000004 00000000 00000000 00000001")) && // schema, UTF-8
                           copy.flush();
    if (!isWritten)
        throw Error::inFile(copy.fileName(), copy.errorString());
}

QString mendedCopy(const QString& path, const QTemporaryDir& folder) {
    QFile original(path);
    QFile copy(folder.filePath("copy"));
    if (!original.copy(copy.fileName()))
        throw Error::inFile(path, original.errorString());
    if (!copy.setPermissions(QFile::ReadOwner | QFile::WriteOwner) || !copy.open(QIODevice::ReadWrite))
        throw Error::inFile(copy.fileName(), copy.errorString());
    mendHeader(copy);
    // The journal of a crash takes back the edit that was half written.
    QFile::copy(path + "-journal", copy.fileName() + "-journal");
    return copy.fileName();
}

/// The members of a JSON object that stand before and after its damage.
QJsonObject soundMembers(const QByteArray& text, const Progress& progress) {
    QJsonParseError error;
    QJsonObject members = QJsonDocument::fromJson(text, &error).object();
    if (error.error == QJsonParseError::NoError)
        return members;
    const auto keep = [&](const QByteArray& part) {
        progress.checkpoint();
        const QJsonObject object = QJsonDocument::fromJson(part).object();
        for (auto member = object.begin(); member != object.end(); ++member)
            members.insert(member.key(), member.value());
        return !object.isEmpty();
    };
    // Only at a comma between two of the object's own members does either side parse as an object.
    qsizetype comma = text.lastIndexOf(",\"", error.offset);
    while (comma > 0 && !keep(text.first(comma) + '}'))
        comma = text.lastIndexOf(",\"", comma - 1);
    comma = text.indexOf(",\"", error.offset);
    while (comma >= 0 && !keep('{' + text.sliced(comma + 1)))
        comma = text.indexOf(",\"", comma + 1);
    return members;
}

struct SetupRow {
    QJsonObject json;
    bool isSound = false;
};

SetupRow salvageSetupRow(const Database& database, const Progress& progress) {
    SetupRow setup;
    database.forEachReachableRow("setup", "json, checksum", progress, [&](const QSqlQuery& row) {
        setup.json = soundMembers(row.value(0).toByteArray(), progress);
        setup.json = database.checkedJson(row);
        setup.isSound = true;
    });
    return setup;
}

/// A setup whose checksum fails may hold any number. The rest of Rondo relies on these being possible.
void dropImpossibleValues(MatchSetup& setup) {
    if (!isPossiblePitch(setup.pitch))
        setup.pitch = {};
    int previous = 0;
    std::erase_if(setup.periods, [&](const Period& period) {
        return period.span.begin >= period.span.end || period.number() > shootOutPeriod ||
               period.number() <= std::exchange(previous, std::max(previous, period.number()));
    });
}

QString lossOfSetup(const SetupRow& setup) {
    if (setup.json.isEmpty())
        return Tr::tr("The names, codes, videos, playlists, notes and directions of play are lost.");
    return Tr::tr("Check the names, codes, videos, playlists, notes and directions of play: some are lost or wrong.");
}

std::vector<Event> salvageEvents(const Database& database, const Progress& progress) {
    std::map<EventId, Event> byId;
    database.forEachReachableRow("events", "json, checksum", progress, [&](const QSqlQuery& row) {
        const QJsonObject json = database.checkedJson(row);
        const Event event = eventFromRow(json, json.contains("at")); // only format 1 has that key
        byId.emplace(event.id, event);
    });
    std::vector<Event> events;
    for (auto& [id, event] : byId)
        events.push_back(std::move(event));
    return events;
}

QStringList lossesOfContent(const Match& match, const QJsonObject& expected) {
    const QJsonObject found = contentsOf(match);
    const auto lacking = [&](const char* key) { return expected[key].toInt() - found[key].toInt(); };
    QStringList losses;
    if (!expected.contains("events"))
        losses << Tr::tr("Whether events or tracked periods are lost is not known.");
    if (lacking("events") > 0)
        losses << Tr::tr("%1 of %2 events are lost.").arg(lacking("events")).arg(expected["events"].toInt());
    if (lacking("trackedPeriods") > 0)
        losses << Tr::tr("The tracking of %n period(s) is lost.", nullptr, lacking("trackedPeriods"));
    return losses;
}

} // namespace

Salvage salvageProject(const QString& path, const Progress& progress) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(folder.errorString());
    const Database database(mendedCopy(path, folder), path);
    int version = 0;
    try {
        database.run("PRAGMA writable_schema = ON"); // which also lets SQLite pass over a damaged table's definition
        version = versionOf(database);
    } catch (const DamagedProject&) { // no row will be found either
    }
    // A number far above ours is more likely damage than a format.
    if (version > projectVersion && version < 100)
        refuseNewerFormat(database, path);

    const SetupRow setup = salvageSetupRow(database, progress.part(0, 0.1));
    const bool isFormat1 = !setup.json.contains("id") && (setup.isSound || version == 1);
    Salvage salvage{{setupFromRow(setup.json, isFormat1, path)}};
    Match& match = salvage.match;
    if (!setup.isSound) {
        dropImpossibleValues(match);
        salvage.losses << lossOfSetup(setup);
    }
    match.events = salvageEvents(database, progress.part(0.1, 0.3));
    match.tracking = salvageTracks(database, salvage.losses, progress.part(0.3, 1));
    if (setup.json.isEmpty() && match.events.empty() && !match.tracking)
        throw Error::inFile(path, Tr::tr("nothing of a project can be read in this file"));
    salvage.losses += lossesOfContent(match, setup.json["contents"].toObject());
    for (const QString& loss : salvage.losses)
        match.warnings.push_back({Tr::tr("Recovered from a damaged project. %1").arg(loss)});
    match.orderEvents();
    match.coverContent();
    assignIds(match);
    return salvage;
}

} // namespace rondo
