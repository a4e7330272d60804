#include "library/season/listed_matches.h"

#include "base/fingerprint.h"
#include "base/parallel.h"
#include "io/project/project_file.h"
#include "io/read/statsbomb/statsbomb_shots.h"
#include "io/read/wyscout/wyscout_season.h"
#include "library/cache.h"
#include "library/index/packing.h"
#include "library/open/open_detected.h"
#include "library/open/season_archive.h"

namespace rondo {
namespace {

/// Nothing where the files are not StatsBomb's alone, or are better read as any other match.
StatsBombShots statsBombMatches(const QStringList& paths, bool onlyShots, const Progress& progress) {
    if (isProjectFile(paths.front()) || (std::ranges::none_of(paths, isPacked) && !onlyShots))
        return {};
    StatsBombShots read = readStatsBombShots(
        paths, progress, onlyShots ? statsbomb::Scope::ShotsAndOwnGoals : statsbomb::Scope::AllEvents);
    // With no id of StatsBomb's, a match's id comes from all of its events.
    const bool isOneWithoutId = read.matches.size() == 1 && read.matches[0].match.providerId.isEmpty();
    return isOneWithoutId ? StatsBombShots() : std::move(read);
}

QStringList visitEach(std::size_t count, const std::function<void(std::size_t)>& visit, const Progress& progress) {
    std::vector<QString> causes(count);
    const auto attempt = [&](std::size_t index) {
        try {
            visit(index);
        } catch (const Error& error) {
            causes[index] = error.message();
        }
    };
    // In batches, since a core that has become free joins in only as one begins.
    constexpr std::size_t batch = 48;
    for (std::size_t first = 0; first < count; first += batch) {
        const std::size_t end = std::min(count, first + batch);
        parallelFor(
            end - first, [&](std::size_t index) { attempt(first + index); },
            progress.part(double(first) / double(count), double(end) / double(count)));
    }
    std::erase(causes, QString());
    return {causes.begin(), causes.end()};
}

} // namespace

QStringList readListed(const QStringList& paths, const SeasonReading& reading, bool onlyShots,
                       const ListedVisitor& visit, const Progress& progress) {
    if (StatsBombShots read = statsBombMatches(paths, onlyShots, progress.silent()); !read.matches.empty()) {
        const auto one = [&](std::size_t index) {
            visit(std::move(read.matches[index].match), index, read.matches[index].gender);
        };
        return read.failures + visitEach(read.matches.size(), one, progress);
    }
    if (std::ranges::any_of(paths, isPacked)) {
        if (WyscoutSeason season(paths, progress.part(0, 0.4)); season.size() > 0) {
            const auto one = [&](std::size_t index) { visit(season.takeMatch(index, reading.options), index, {}); };
            return season.failures() + visitEach(season.size(), one, progress.part(0.4, 1));
        }
    }
    visit(openDetected(paths, reading, progress), 0, {});
    return {};
}

QString readingKey(const SeasonReading& reading, const QStringList& files, QStringList settings) {
    settings << QString::number(reading.detects);
    if (const std::optional<Pitch>& pitch = reading.options.pitch)
        settings << QString::number(pitch->length) << QString::number(pitch->width);
    if (const auto& corners = reading.options.corners)
        settings << digestOf({reinterpret_cast<const char*>(&*corners), sizeof *corners});
    return QString::fromLatin1(contentKey(QStringList{reading.detectorPath, reading.mappingPath} + files, settings));
}

QString contentMark(const Match& match) {
    // A sum, since aligning changes the order.
    std::size_t sum = 0;
    int count = 0;
    for (const Event& event : match.events) {
        if (event.source != Source::Provider || event.providerId.isEmpty())
            continue;
        sum += qHash(qint64(event.originalTime.value_or(event.at.time)),
                     std::hash<std::u16string_view>()(viewOf(event.providerId)));
        ++count;
    }
    return count == 0 ? QString() : QString::number(count) + ' ' + QString::number(sum);
}

} // namespace rondo
