#include "io/read/statsbomb/statsbomb_shots.h"

#include "base/parallel.h"
#include "base/tr.h"
#include "io/read/complete/complete_match.h"
#include "io/read/format.h"
#include "io/read/input/find_files.h"
#include "io/read/input/json_file.h"
#include "io/read/statsbomb/statsbomb_files.h"
#include "io/read/statsbomb/statsbomb_formats.h"

namespace rondo {
namespace {

using namespace statsbomb;

/// These end the walk through the files.
struct OtherFormatFound : std::exception {};
struct TooManyMatches : std::exception {};

constexpr int mostWholeMatches = 500;

/// What one file turned out to hold.
struct ScannedFile {
    QString name;
    std::optional<EventsFile> events;
    std::optional<Lineups> lineups;
    std::vector<Listing> list;
    QString failure;
};

ScannedFile scanFile(const InputFile& file, Scope scope) {
    ScannedFile scanned{file.name()};
    try {
        if (isEventsFile(file))
            scanned.events = readEventsFile(file, Pitch(), scope);
        else if (isLineupsFile(file))
            scanned.lineups = lineupsOf(readJson(file).toArray());
        else if (isMatchList(file))
            scanned.list = listingsOf(readMatchList(file));
        else if (formatOf(file) || file.name().endsWith(".rondo"))
            throw OtherFormatFound();
        // The 360 frames and the list of competitions are whole JSON that Rondo has no use for.
        else if (file.name().endsWith(".json") && !file.headHas("\"event_uuid\"") && !readJson(file).isNull() &&
                 !matchIdOf(file.name()).isEmpty())
            throw file.error(Tr::tr("there are no StatsBomb events in this file"));
    } catch (const Error& error) {
        scanned.failure = error.message();
    }
    return scanned;
}

std::vector<ScannedFile> scanFiles(const QStringList& paths, Scope scope, const Progress& progress) {
    constexpr std::size_t filesAtOnce = 16;
    std::vector<ScannedFile> scanned;
    InputFiles waiting;
    const auto scanWaiting = [&] {
        const std::size_t first = scanned.size();
        scanned.resize(first + waiting.size());
        parallelFor(waiting.size(),
                    [&](std::size_t index) { scanned[first + index] = scanFile(waiting[index], scope); });
        waiting.clear();
        if (scope == Scope::AllEvents && std::ranges::count_if(scanned, [](const ScannedFile& file) {
                                             return file.events.has_value();
                                         }) > mostWholeMatches)
            throw TooManyMatches();
    };
    const auto queue = [&](const InputFile& file) {
        waiting.push_back(file);
        // The first batches are small, so that an archive of another format is left at once.
        if (waiting.size() == std::min(filesAtOnce, scanned.size() + 1))
            scanWaiting();
    };
    const QStringList files = filesBelow(paths);
    for (qsizetype index = 0; index < files.size(); ++index) {
        const auto share = [&](qsizetype count) { return double(count) / double(files.size()); };
        try {
            forEachInputFile({files[index]}, queue, progress.part(share(index), share(index + 1)));
        } catch (const Error& error) { // it cannot be opened, or is a damaged archive
            scanned.push_back({.failure = error.message()});
        }
    }
    scanWaiting();
    return scanned;
}

QString folderOf(const QString& fileName) {
    return fileName.section('/', 0, -2);
}

} // namespace

StatsBombShots readStatsBombShots(const QStringList& paths, const Progress& progress, Scope scope) {
    std::vector<ScannedFile> scanned;
    try {
        scanned = scanFiles(paths, scope, progress.part(0, 0.95));
    } catch (const OtherFormatFound&) {
        return {.otherFormats = true};
    } catch (const TooManyMatches&) {
        throw Error::inFile(paths.join(", "), Tr::tr("this holds over %1 matches; unpack it").arg(mostWholeMatches));
    }

    StatsBombShots result;
    std::vector<ScannedFile*> matches;
    std::vector<Listing> list;
    QHash<QString, const ScannedFile*> lineups; // by match id, or without one by folder
    for (ScannedFile& file : scanned) {
        if (!file.failure.isEmpty())
            result.failures << file.failure;
        if (file.events)
            matches.push_back(&file);
        if (const QString id = file.lineups ? matchIdOf(file.name) : QString(); file.lineups)
            lineups.insert(id.isEmpty() ? folderOf(file.name) : id, &file);
        list.insert(list.end(), file.list.begin(), file.list.end());
    }

    result.matches.resize(matches.size());
    const auto assemble = [&](std::size_t index) {
        ScannedFile& file = *matches[index];
        const ScannedFile* lineup = lineups.value(file.events->matchId, lineups.value(folderOf(file.name)));
        const Listing* listing = findListing(list, *file.events);
        const ReadOptions options;
        Reading reading(options, {});
        addMatch(std::move(*file.events), lineup ? *lineup->lineups : Lineups(), listing, reading);
        reading.match.formats << statsBombFormats().front().name;
        completeMatch(reading);
        result.matches[index] = {std::move(reading.match), listing ? listing->gender : QString(),
                                 lineup ? QStringList{file.name, lineup->name} : QStringList{file.name}};
    };
    parallelFor(matches.size(), assemble, progress.part(0.95, 1));
    return result;
}

} // namespace rondo
