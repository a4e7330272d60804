#include "library/season.h"

#include "base/parallel.h"
#include "detect/auto_detect.h"
#include "io/project/project_file.h"
#include "io/project/stored_json.h"
#include "io/read/input/archive_stream.h"
#include "io/read/input/find_files.h"
#include "io/read/statsbomb/statsbomb_shots.h"
#include "io/read/wyscout/wyscout_season.h"
#include "library/cache.h"
#include "match/identity.h"

#include <QDataStream>
#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>

namespace rondo {
namespace {

/// What one listed match turned out to hold: one match, or those of an archive.
struct ListedContent {
    std::vector<SeasonMatch> matches;
    QStringList failures;
    bool isProject = false;
    QDateTime changed;
};

bool isPacked(const QString& path) {
    return QFileInfo(path).isFile() && isArchive(InputFile::onDisk(path).head());
}

MatchSetup leanSetup(MatchSetup setup) {
    setup.playlists.clear();
    setup.sportscode = {};
    setup.labelled = {};
    return setup;
}

void writeSeasonMatch(QDataStream& stream, const CountedPtr& match, const QString& gender,
                      const Extraction& extraction) {
    stream << QJsonDocument(storedJson(leanSetup(*match))).toJson(QJsonDocument::Compact) << gender
           << extraction.extract(match);
}

/// Nothing where the files are not StatsBomb's alone, or are better read as any other match.
StatsBombShots statsBombMatches(const QStringList& paths, const Extraction& extraction, const Progress& progress) {
    if (isProjectFile(paths.front()) || (std::ranges::none_of(paths, isPacked) && !extraction.needsOnlyShots))
        return {};
    StatsBombShots read = readStatsBombShots(paths, progress, !extraction.needsOnlyShots);
    // With no id of StatsBomb's, a match's id comes from all of its events.
    const bool isOneWithoutId = read.matches.size() == 1 && read.matches[0].match.providerId.isEmpty();
    return isOneWithoutId ? StatsBombShots() : std::move(read);
}

/// As extractListed(); nothing where the files are not archives of Wyscout's matches.
QByteArray extractWyscoutArchive(const QStringList& paths, const SeasonReading& reading, const Extraction& extraction,
                                 const Progress& progress) {
    if (std::ranges::none_of(paths, isPacked))
        return {};
    const WyscoutSeason season(paths, progress.part(0, 0.5));
    if (season.size() == 0)
        return {};
    std::vector<QByteArray> matches(season.size());
    std::vector<QString> causes(season.size());
    const auto extract = [&](std::size_t index) {
        try {
            QDataStream own(&matches[index], QIODevice::WriteOnly);
            writeSeasonMatch(own, countMatch(season.match(index, reading.options)), {}, extraction);
        } catch (const Error& error) {
            matches[index].clear();
            causes[index] = error.message();
        }
    };
    parallelFor(season.size(), extract, progress.part(0.5, 1));
    QStringList failures = season.failures() + QStringList(causes.begin(), causes.end());
    failures.removeAll(QString());
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << failures;
    for (const QByteArray& match : matches)
        stream.writeRawData(match.constData(), int(match.size()));
    return bytes;
}

/// The failures within an archive, then each match.
QByteArray extractListed(const QStringList& paths, const SeasonReading& reading, const Extraction& extraction,
                         const Progress& progress) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    if (StatsBombShots read = statsBombMatches(paths, extraction, progress.silent()); !read.matches.empty()) {
        stream << read.failures;
        for (StatsBombShots::Entry& entry : read.matches) {
            progress.checkpoint();
            writeSeasonMatch(stream, countMatch(std::move(entry.match)), entry.gender, extraction);
        }
        return bytes;
    }
    if (QByteArray archive = extractWyscoutArchive(paths, reading, extraction, progress); !archive.isEmpty())
        return archive;
    Match match = openMatch(paths, reading.options, progress.part(0, 0.6));
    assignIds(match); // matches with no id would all be the same one
    if (reading.detects)
        detectIfNeeded(match, reading.detectorPath, progress.part(0.6, 1));
    stream << QStringList();
    writeSeasonMatch(stream, countMatch(std::move(match)), {}, extraction);
    return bytes;
}

/// `common` stands for all that goes into each match's result but its own files.
ListedContent readListed(const ListedMatch& listed, const SeasonSource& source, const Extraction& extraction,
                         const QString& common, const Progress& progress) {
    ListedContent content{.isProject = isProjectFile(listed.paths.front())};
    for (const QString& file : filesBelow(listed.paths))
        content.changed = std::max(content.changed, QFileInfo(file).lastModified());
    const QByteArray bytes = Cache(extraction.kind).get(listed.paths, contentKey(listed.paths, {common}), [&] {
        return extractListed(listed.paths, source.reading, extraction, progress);
    });
    QDataStream stream(bytes);
    stream >> content.failures;
    while (!stream.atEnd()) {
        SeasonMatch& match = content.matches.emplace_back();
        QByteArray setup;
        stream >> setup >> match.gender >> match.extracted;
        match.setup = setupFromStored(QJsonDocument::fromJson(setup).object());
        match.name = match.setup.providerId.isEmpty() ? match.setup.displayTitle() : match.setup.providerId;
    }
    if (content.matches.size() == 1) {
        content.matches[0].name = listed.name;
        content.matches[0].paths = listed.paths;
    }
    return content;
}

QString commonKey(const SeasonReading& reading, const Extraction& extraction) {
    QStringList settings = extraction.settings;
    settings << QString::number(reading.detects);
    if (const std::optional<Pitch>& pitch = reading.options.pitch)
        settings << QString::number(pitch->length) << QString::number(pitch->width);
    return QString::fromLatin1(
        contentKey(QStringList{reading.detectorPath, reading.mappingPath} + extraction.files, settings));
}

SeasonMatch openSeasonMatch(const SeasonSource& source, const Extraction& extraction) {
    const QStringList paths = source.openPath.isEmpty() ? QStringList() : QStringList(source.openPath);
    const auto listed = std::ranges::find(source.matches, paths, &ListedMatch::paths);
    return {leanSetup(*source.open),
            listed == source.matches.end() ? source.open->displayTitle() : listed->name,
            paths,
            {},
            extraction.extract(source.open)};
}

} // namespace

std::vector<ListedMatch> matchesOfInput(const QStringList& paths, const Progress& progress) {
    const bool isSeason = paths.size() > 1 && std::ranges::all_of(paths, isPacked);
    std::vector<ListedMatch> matches = resolvePaths(paths, {.asSeason = isSeason}, progress).matches;
    if (matches.empty())
        matches.push_back({QFileInfo(paths.value(0)).completeBaseName(), paths});
    return matches;
}

Season readSeason(const SeasonSource& source, const Extraction& extraction, const Progress& progress) {
    const QString common = commonKey(source.reading, extraction);
    std::vector<ListedContent> contents(source.matches.size());
    const auto read = [&](std::size_t index) {
        const ListedMatch& listed = source.matches[index];
        if (listed.paths.isEmpty() || (source.open && listed.paths == QStringList(source.openPath)))
            return;
        try {
            contents[index] =
                readListed(listed, source, extraction, common, contents.size() == 1 ? progress : progress.silent());
        } catch (const Error& error) {
            contents[index].failures << error.message();
        }
    };
    parallelFor(contents.size(), read, progress);

    std::map<QString, const ListedContent*> best; // by id
    for (const ListedContent& content : contents) {
        for (const SeasonMatch& match : content.matches) {
            const ListedContent*& holder = best[match.setup.id];
            if (!holder || std::tie(content.isProject, content.changed) > std::tie(holder->isProject, holder->changed))
                holder = &content;
        }
    }
    Season season;
    if (source.open) {
        season.matches.push_back(openSeasonMatch(source, extraction));
        best[source.open->id] = nullptr;
    }
    for (ListedContent& content : contents) {
        season.failures += content.failures;
        for (SeasonMatch& match : content.matches) {
            if (const ListedContent*& holder = best[match.setup.id]; holder == &content) {
                holder = nullptr; // an archive may hold it twice
                season.matches.push_back(std::move(match));
            } else {
                ++season.repeats;
            }
        }
    }
    return season;
}

} // namespace rondo
