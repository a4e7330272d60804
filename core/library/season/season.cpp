#include "library/season/season.h"

#include "io/project/stored_json.h"
#include "library/open/season_archive.h"
#include "library/season/listed_matches.h"
#include "library/season/season_walk.h"

#include <QDataStream>
#include <QFileInfo>
#include <QJsonDocument>

namespace rondo {
namespace {

MatchSetup leanSetup(MatchSetup setup) {
    setup.playlists.clear();
    setup.sportscode = {};
    setup.labelled = {};
    return setup;
}

struct ExtractedMatch : KeptMatch {
    SeasonMatch match;

    const MatchSetup& setup() const override { return match.setup; }

    StoredRecord stored() const override {
        StoredRecord record{.events = match.extracted};
        QDataStream stream(&record.facts, QIODevice::WriteOnly);
        stream << QJsonDocument(storedJson(match.setup)).toJson(QJsonDocument::Compact) << match.gender << mark;
        return record;
    }

    static KeptPtr restore(const StoredRecord& record) {
        auto kept = std::make_shared<ExtractedMatch>();
        QByteArray setup;
        QDataStream stream(record.facts);
        stream >> setup >> kept->match.gender >> kept->mark;
        kept->match.setup = setupFromStored(QJsonDocument::fromJson(setup).object());
        kept->match.extracted = record.events;
        return kept;
    }
};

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
    const auto keep = [&](Match stated, const QString& gender, const Progress& /*ofMatch*/) {
        const CountedPtr match = countMatch(std::move(stated));
        auto kept = std::make_shared<ExtractedMatch>();
        kept->mark = contentMark(*match);
        kept->match = {.setup = leanSetup(*match), .gender = gender, .extracted = extraction.extract(match)};
        return kept;
    };
    const Keeping keeping{.kind = extraction.kind,
                          .reading = readingKey(source.reading, extraction.files, extraction.settings),
                          .keep = keep,
                          .restore = ExtractedMatch::restore,
                          .needsOnlyShots = extraction.needsOnlyShots};
    const std::vector<WalkedSource> walked = walkSeason(source, keeping, progress);
    Season season;
    if (source.open)
        season.matches.push_back(openSeasonMatch(source, extraction));
    for (const WalkedSource& own : walked)
        season.failures += own.record.failures;
    for (const ListedForm& form : formsOf(walked, source.open)) {
        if (!form.counts) {
            ++season.repeats;
            continue;
        }
        SeasonMatch& match = season.matches.emplace_back(static_cast<const ExtractedMatch&>(*form.match).match);
        match.name = form.name;
        match.paths = form.isInArchive ? QStringList() : form.source->paths;
    }
    return season;
}

} // namespace rondo
