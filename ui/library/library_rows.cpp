#include "ui/library/library_rows.h"

#include "base/format.h"
#include "base/tr.h"
#include "library/projects/stored_matches.h"
#include "match/match_day.h"

#include <QDate>
#include <QFileInfo>
#include <QHash>

namespace rondo {
namespace {

enum class LibraryColumn : std::uint8_t { Date, Competition, Home, Score, Away, Holds, Reviewed, Place };

QString holdingsOf(const IndexedMatch& match) {
    QStringList parts;
    if (match.hasTracking)
        parts << Tr::tr("Tracking");
    if (match.hasVideo)
        parts << Tr::tr("Video");
    if (match.events > match.tags)
        parts << Tr::tr("Events");
    if (match.tags > 0)
        parts << Tr::tr("Tags: %L1").arg(match.tags);
    return parts.join(" · ");
}

QString whereKept(const LibraryRow& row) {
    const QFileInfo file(row.entry.paths.front());
    if (!row.match && !file.exists())
        return Tr::tr("Not found");
    if (!row.match && !row.failure.isEmpty())
        return row.failure.section('\n', 0, 0);
    const QString place = isUnnamedProject(file.filePath()) ? QStringLiteral("Rondo") : file.fileName();
    return row.match && !row.counts ? Tr::tr("%1, a copy that does not count").arg(place) : place;
}

} // namespace

std::vector<LibraryRow> libraryRows(const std::vector<LibraryEntry>& entries, const MatchIndex& index) {
    QHash<QStringList, std::vector<LibraryRow>> found;
    for (auto match = index.matches().rbegin(); match != index.matches().rend(); ++match)
        found[(*match)->paths].push_back({.match = *match, .counts = true});
    // A match of an archive has made way for the project that was made of it, and cannot be removed by itself.
    for (const IndexedMatch& copy : index.copies())
        if (std::vector<LibraryRow>& own = found[copy.paths]; !copy.isInArchive || own.empty())
            own.push_back({.match = &copy});
    std::vector<LibraryRow> rows;
    for (const LibraryEntry& entry : entries) {
        for (LibraryRow& row : found.value(entry.paths, {LibraryRow{.failure = index.failureOf(entry.paths)}})) {
            row.entry = entry;
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

std::vector<TableColumn> libraryColumns() {
    return {{Tr::tr("Date"), {}, false},
            {Tr::tr("Competition"), {}, false},
            {titleOf(Team::Home), {}, false},
            {Tr::tr("Score"), {}, false},
            {titleOf(Team::Away), {}, false},
            {Tr::tr("Holds"), Tr::tr("Tags are the events that a person made"), false},
            {Tr::tr("Reviewed"), Tr::tr("The share of the detected events that were accepted or rejected"), false},
            {Tr::tr("Kept in"), {}, false}};
}

TableCell libraryCell(const LibraryRow& row, int column) {
    using enum LibraryColumn;
    if (LibraryColumn(column) == Place)
        return {whereKept(row)};
    if (!row.match)
        return {LibraryColumn(column) == Home ? row.entry.title : QString()};
    const IndexedMatch& match = *row.match;
    const MatchSetup& setup = match.setup;
    const bool isNameless = setup.teams[0].name.isEmpty() && setup.teams[1].name.isEmpty();
    const double reviewed = match.detections > 0 ? double(match.reviewed) / match.detections : unknownValue;
    switch (LibraryColumn(column)) {
    case Date: return {dayOf(setup)};
    case Competition: return {setup.simulated ? Tr::tr("Simulated") : setup.competition};
    case Home: return {isNameless ? setup.displayTitle() : setup.teamName(Team::Home)};
    case Score: return {match.scoreIsKnown ? formatScore(match.score.goals) : unknownText()};
    case Away: return {isNameless ? QString() : setup.teamName(Team::Away)};
    case Holds: return {holdingsOf(match)};
    default: return {formatPercent(reviewed), reviewed};
    }
}

std::vector<LibraryGroup> libraryGroups(const MatchIndex& index, Grouping grouping) {
    std::vector<LibraryGroup> groups{{Tr::tr("All matches"), {}, int(index.matches().size())}};
    if (grouping == Grouping::Team) {
        for (const IndexedTeam& team : index.teams())
            groups.insert(team.key == index.ownTeam() ? groups.begin() + 1 : groups.end(),
                          {team.name, {.team = team.key}, team.matches});
        return groups;
    }
    std::map<QString, int> sizes;
    for (const IndexedMatch* match : index.matches())
        ++sizes[grouping == Grouping::Month ? match->setup.date.left(7) : match->setup.competition];
    sizes.erase(QString());
    for (const auto& [name, size] : sizes) {
        if (grouping == Grouping::Competition) {
            groups.push_back({name, {.competition = name}, size});
            continue;
        }
        const QDate first = QDate::fromString(name + "-01", Qt::ISODate);
        groups.insert(groups.begin() + 1, {QLocale().toString(first, QStringLiteral("MMMM yyyy")),
                                           {.from = first.toString(Qt::ISODate),
                                            .to = first.addMonths(1).addDays(-1).toString(Qt::ISODate)},
                                           size});
    }
    return groups;
}

} // namespace rondo
