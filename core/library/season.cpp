#include "library/season.h"

#include "base/parallel.h"
#include "io/project/project_file.h"
#include "io/project/stored_json.h"
#include "library/cache.h"
#include "library/listed_matches.h"
#include "library/season_archive.h"

#include <QDataStream>
#include <QFileInfo>
#include <QJsonDocument>

#include <mutex>

namespace rondo {
namespace {

/// What one listed match turned out to hold: one match, or those of an archive.
struct ListedContent {
    std::vector<SeasonMatch> matches;
    QStringList marks; ///< of each
    QStringList failures;
    bool isProject = false;
    QDateTime changed;
};

MatchSetup leanSetup(MatchSetup setup) {
    setup.playlists.clear();
    setup.sportscode = {};
    setup.labelled = {};
    return setup;
}

/// The failures within an archive, then each match.
QByteArray extractListed(const QStringList& paths, const SeasonReading& reading, const Extraction& extraction,
                         const Progress& progress) {
    std::mutex mutex;
    std::map<std::size_t, QByteArray> matches;
    const auto extract = [&](Match stated, std::size_t place, const QString& gender) {
        const CountedPtr match = countMatch(std::move(stated));
        QByteArray own;
        QDataStream stream(&own, QIODevice::WriteOnly);
        stream << QJsonDocument(storedJson(leanSetup(*match))).toJson(QJsonDocument::Compact) << gender
               << contentMark(*match) << extraction.extract(match);
        const std::scoped_lock lock(mutex);
        matches[place] = own;
    };
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << readListed(paths, reading, extraction.needsOnlyShots, extract, progress);
    for (const auto& [place, own] : matches)
        bytes += own;
    return bytes;
}

/// `common` stands for all that goes into each match's result but its own files.
ListedContent listedContent(const ListedMatch& listed, const SeasonSource& source, const Extraction& extraction,
                            const QString& common, const Progress& progress) {
    ListedContent content{.isProject = isProjectFile(listed.paths.front()), .changed = lastChanged(listed.paths)};
    const QByteArray bytes = Cache(extraction.kind).get(listed.paths, contentKey(listed.paths, {common}), [&] {
        return extractListed(listed.paths, source.reading, extraction, progress);
    });
    QDataStream stream(bytes);
    stream >> content.failures;
    while (!stream.atEnd()) {
        SeasonMatch& match = content.matches.emplace_back();
        QByteArray setup;
        stream >> setup >> match.gender >> content.marks.emplace_back() >> match.extracted;
        match.setup = setupFromStored(QJsonDocument::fromJson(setup).object());
        match.name = match.setup.providerId.isEmpty() ? match.setup.displayTitle() : match.setup.providerId;
    }
    if (content.matches.size() == 1) {
        content.matches[0].name = listed.name;
        content.matches[0].paths = listed.paths;
    }
    return content;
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
    const QString common = readingKey(source.reading, extraction.files, extraction.settings);
    std::vector<ListedContent> contents(source.matches.size());
    const auto read = [&](std::size_t index) {
        const ListedMatch& listed = source.matches[index];
        if (listed.paths.isEmpty() || (source.open && listed.paths == QStringList(source.openPath)))
            return;
        try {
            contents[index] =
                listedContent(listed, source, extraction, common, contents.size() == 1 ? progress : progress.silent());
        } catch (const Error& error) {
            contents[index].failures << error.message();
        }
    };
    parallelFor(contents.size(), read, progress);

    Season season;
    std::vector<MatchForm> forms;
    if (source.open) {
        season.matches.push_back(openSeasonMatch(source, extraction));
        forms.push_back({source.open.get(), contentMark(*source.open), true});
    }
    std::size_t form = forms.size();
    for (const ListedContent& content : contents)
        for (std::size_t index = 0; index < content.matches.size(); ++index)
            forms.push_back({&content.matches[index].setup, content.marks[qsizetype(index)], false, content.isProject,
                             content.changed});
    const std::vector<bool> counts = countingForms(forms);
    for (ListedContent& content : contents) {
        season.failures += content.failures;
        for (SeasonMatch& match : content.matches) {
            if (counts[form++])
                season.matches.push_back(std::move(match));
            else
                ++season.repeats;
        }
    }
    return season;
}

} // namespace rondo
