#include "library/shot_collection.h"

#include "base/parallel.h"
#include "base/tr.h"
#include "io/project/project_file.h"
#include "io/read/input/archive_stream.h"
#include "io/read/statsbomb/statsbomb_shots.h"
#include "library/resolve.h"

#include <QFileInfo>

namespace rondo {
namespace {

ShotCollection collectionOf(StatsBombShots read) {
    ShotCollection collection{std::vector<MatchShots>(read.matches.size()), read.failures};
    parallelFor(read.matches.size(), [&](std::size_t index) {
        StatsBombShots::Entry entry = std::move(read.matches[index]);
        MatchShots& match = collection.matches[index] = shotsOf(CountedMatch(std::move(entry.match)));
        match.gender = entry.gender;
        if (QFileInfo::exists(entry.files.front()))
            match.paths = entry.files;
    });
    return collection;
}

std::vector<QStringList> sortIntoMatches(const QStringList& paths, const Progress& progress) {
    const auto isPacked = [](const QString& path) {
        return QFileInfo(path).isFile() && isArchive(InputFile::onDisk(path).head());
    };
    std::vector<QStringList> matches;
    for (const ListedMatch& match :
         resolvePaths(paths, {.asSeason = paths.size() > 1 && std::ranges::all_of(paths, isPacked)}, progress).matches)
        matches.push_back(match.paths);
    return matches.empty() ? std::vector{paths} : matches;
}

void dropRepeats(ShotCollection& collection) {
    std::set<std::pair<std::uint32_t, std::size_t>> seen;
    const std::size_t repeats = std::erase_if(collection.matches, [&](const MatchShots& match) {
        return !match.shots.empty() && !seen.emplace(match.fingerprint(), match.shots.size()).second;
    });
    if (repeats > 0)
        collection.notes << Tr::tr("Matches that were given twice, and count once: %1.").arg(repeats);
}

} // namespace

std::size_t ShotCollection::shotCount() const {
    std::size_t count = 0;
    for (const MatchShots& match : matches)
        count += match.shots.size();
    return count;
}

void ShotCollection::keepOnly(const QStringList& competitions, const QString& gender) {
    QStringList present;
    int unlisted = 0;
    std::erase_if(matches, [&](const MatchShots& match) {
        const QString& competition = match.match.competition;
        if (!competition.isEmpty() && !present.contains(competition))
            present << competition;
        unlisted += (!competitions.isEmpty() && competition.isEmpty()) || (!gender.isEmpty() && match.gender.isEmpty());
        return !match.isOf(competitions, gender);
    });
    if (matches.empty())
        throw Error(present.isEmpty()
                        ? Tr::tr("Choosing by competition or gender needs the match lists beside the events.")
                        : Tr::tr("No match is of that competition and gender. The competitions are: %1.")
                              .arg(present.join(", ")));
    for (const QString& competition : competitions)
        if (!present.contains(competition, Qt::CaseInsensitive))
            throw Error(Tr::tr("No match is of the competition “%1”. The competitions are: %2.")
                            .arg(competition, present.join(", ")));
    if (unlisted > 0)
        notes << Tr::tr("Matches left out because no list gives their competition or gender: %1.").arg(unlisted);
}

ShotCollection readShotsOfEach(const std::vector<QStringList>& matches, const MatchOpener& open,
                               const Progress& progress) {
    std::vector<ShotCollection> parts(matches.size());
    // One match a core is in memory with its tracks.
    const auto read = [&](std::size_t index) {
        const QStringList& files = matches[index];
        try {
            // An archive of StatsBomb's may hold many matches.
            if (StatsBombShots shots = readStatsBombShots(files, progress.silent()); !shots.matches.empty()) {
                parts[index] = collectionOf(std::move(shots));
                return;
            }
            parts[index].matches.push_back(shotsOf(*open(files, matches.size() == 1 ? progress : progress.silent())));
            parts[index].matches.back().paths = files;
        } catch (const Error& error) {
            parts[index].failures << error.message();
        }
    };
    parallelFor(matches.size(), read, progress);
    ShotCollection collection;
    for (ShotCollection& part : parts) {
        std::ranges::move(part.matches, std::back_inserter(collection.matches));
        collection.failures += part.failures;
    }
    dropRepeats(collection);
    return collection;
}

ShotCollection readShots(const QStringList& paths, const ShotQuery& query, const Progress& progress) {
    StatsBombShots statsBomb = readStatsBombShots(paths, progress);
    ShotCollection collection = statsBomb.matches.empty() && statsBomb.failures.isEmpty()
                                    ? readShotsOfEach(sortIntoMatches(paths, progress.silent()), query.open, progress)
                                    : collectionOf(std::move(statsBomb));
    if (collection.matches.empty())
        throw Error(collection.failures.mid(0, 10).join('\n'));
    dropRepeats(collection);
    collection.keepOnly(query.competitions, query.gender);
    std::set<QString> warned;
    for (const MatchShots& match : collection.matches)
        for (const Warning& warning : match.match.warnings)
            if (warned.size() < 20 && warned.insert(warning.text).second)
                collection.notes << match.match.displayTitle() + ": " + warning.text;
    return collection;
}

} // namespace rondo
