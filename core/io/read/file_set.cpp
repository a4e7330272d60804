#include "io/read/file_set.h"

#include "base/tr.h"
#include "io/read/mapping/mapped_table.h"
#include "io/read/mapping/table_survey.h"
#include "io/read/tables/table_formats.h"

#include <QRegularExpression>

namespace rondo {
namespace {

UnknownTable unknownTable(const InputFile& file, const TableHeader& header) {
    const auto lacking = [&](QStringList keys) {
        keys.removeIf([&](const QString& key) { return header.keys.contains(key); });
        return keys.join(", ");
    };
    return {file, Tr::tr("this table lacks columns of the tracking CSV (%1) and of the events CSV (%2); rename its "
                         "columns, or map them in Rondo's window or with --mapping")
                      .arg(lacking(plainTrackingKeys()), lacking(eventsCsvKeys()))};
}

/// A table is worth mapping where it is all there is, or looks like the tracking that the other files lack.
void refuseUnknownTables(const FileSet& set) {
    if (set.has(Format::Stage::Tracking))
        return;
    std::optional<UnknownTable> anyTable;
    for (const InputFile& file : set.unknown) {
        const std::optional<TableHeader> header = anyTableHeader(file);
        if (!header)
            continue;
        if (set.mapping)
            throw UnknownTable(file, Tr::tr("this table lacks columns that the mapping names; it has %1")
                                         .arg(header->titles.mid(0, 20).join(", ")));
        const ColumnMapping guess = guessMapping(file, *header);
        if (!guess.time.isEmpty() && !header->keys.contains("xg") &&
            (!guess.x.isEmpty() || placeColumnsOf(*header).size() > 4))
            throw unknownTable(file, *header);
        if (!anyTable)
            anyTable = unknownTable(file, *header);
    }
    if (anyTable && set.groups.empty())
        throw UnknownTable(*anyTable);
}

/// A line for the Git LFS pointers, one for the empty files, and one for the rest.
QStringList causesOf(const InputFiles& unknown) {
    InputFiles pointers;
    InputFiles empty;
    InputFiles others;
    for (const InputFile& file : unknown) {
        const bool isEmpty = file.firstCharacter() == '\0' && !file.headHas({"\0", 1});
        (file.isLfsPointer() ? pointers : isEmpty ? empty : others).push_back(file);
    }
    QStringList causes;
    if (!pointers.empty())
        causes << lfsPointer(namesOf(pointers)).message();
    if (!empty.empty())
        causes << Error::inFile(namesOf(empty), Tr::tr("the file is empty")).message();
    if (!others.empty())
        causes
            << Error::inFile(namesOf(others), Tr::tr("this is no tracking or event format that Rondo knows")).message();
    return causes;
}

/// A club may keep its vests' files with a match's tracking, which has the ball and both teams.
void leaveOutVestsBesideTracking(FileSet& set) {
    const auto isVests = [](const FileSet::Group& group) { return group.format->hasFilePerPlayer; };
    const auto isTracking = [](const FileSet::Group& group) { return group.format->stage == Format::Stage::Tracking; };
    const auto vests = std::ranges::find_if(set.groups, isVests);
    if (vests == set.groups.end() || std::ranges::count_if(set.groups, isTracking) < 2)
        return;
    set.warnings << Tr::tr("Left out, since the match has other tracking: %1").arg(namesOf(vests->files));
    set.groups.erase(vests);
}

void checkCompanions(FileSet& set) {
    QStringList present;
    InputFiles tracking;
    InputFiles events;
    for (const auto& [format, files] : set.groups) {
        present << format->name << format->standsInFor;
        if (format->stage == Format::Stage::Tracking)
            tracking.push_back(files.front());
        if (format->stage == Format::Stage::Events && !format->addsToEvents)
            events.push_back(files.front());
    }
    if (tracking.size() > 1)
        throw Error::inFile(namesOf(tracking),
                            Tr::tr("these are tracking files of different formats; give only one of them"));
    if (events.size() > 1)
        throw Error::inFile(namesOf(events),
                            Tr::tr("these are event files of different formats; give only one of them"));
    for (const auto& [format, files] : set.groups) {
        if (files.size() > format->mostFiles)
            throw Error::inFile(
                namesOf(files),
                Tr::tr("these are %1 files of more than one match; open one match at a time").arg(format->name));
        for (const QString& needed : format->needs)
            if (!present.contains(needed))
                throw set.withUnknownFiles(files.front().error(
                    Tr::tr("the %1 file of this match is missing; give the files together").arg(needed)));
        for (const QString& wanted : format->wants)
            if (!present.contains(wanted))
                set.warnings << Tr::tr("The %1 file of this match is missing.").arg(wanted);
    }
}

void refuseLoneMetadata(const FileSet& set) {
    if (set.has(Format::Stage::Tracking) || set.has(Format::Stage::Events))
        return;
    const FileSet::Group& group = set.groups.front();
    QStringList served;
    for (const Format& other : allFormats())
        if ((other.needs + other.wants).contains(group.format->name) && other.stage != Format::Stage::Metadata)
            served << other.name;
    QString cause =
        Tr::tr("this is only the %1 file; the tracking or events file of the match is missing").arg(group.format->name);
    if (!served.isEmpty())
        cause += " (" + served.join(", ") + ')';
    throw set.withUnknownFiles(group.files.front().error(cause));
}

} // namespace

FileSet::FileSet(const InputFiles& files, std::optional<ColumnMapping> givenMapping)
    : mapping(std::move(givenMapping)) {
    if (const auto file = std::ranges::find_if(files, isMappingFile); !mapping && file != files.end())
        mapping = readMapping(*file);
    std::map<const Format*, InputFiles> known;
    InputFiles mapped;
    for (const InputFile& file : files) {
        if (isMappingFile(file))
            continue;
        const Format* format = formatOf(file);
        const bool mappable = mapping && (!format || format->stage == Format::Stage::Tracking);
        (mappable && fitsMapping(file, *mapping) ? mapped : format ? known[format] : unknown).push_back(file);
    }
    for (const auto& [format, alike] : known)
        groups.push_back({format, alike});
    if (!mapped.empty())
        groups.push_back({&mappedTableFormat(), mapped});
    leaveOutVestsBesideTracking(*this);
    refuseUnknownTables(*this);
    if (groups.empty())
        throw Error(causesOf(unknown.empty() ? files : unknown).join('\n'));
    checkCompanions(*this);
    refuseLoneMetadata(*this);
    static const QRegularExpression dataEnding(R"(\.(csv|tsv|dat|txt|jsonl?|xml)(\.\w+)?$)",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression prose("^(readme|licen[cs]e|terms|credits)",
                                          QRegularExpression::CaseInsensitiveOption);
    InputFiles data;
    for (const InputFile& file : unknown) {
        if (file.isLfsPointer())
            warnings << lfsPointer(file.name()).message();
        else if (file.name().contains(dataEnding) && !file.name().section('/', -1).contains(prose))
            data.push_back(file);
    }
    if (!data.empty())
        warnings << Tr::tr("Left out, being in no format that Rondo knows: %1").arg(namesOf(data));
}

Error FileSet::withUnknownFiles(const Error& missing) const {
    return Error((QStringList{missing.message()} + causesOf(unknown)).join('\n'));
}

bool FileSet::has(Format::Stage stage) const {
    return std::ranges::any_of(groups, [&](const Group& group) { return group.format->stage == stage; });
}

QString namesOf(const InputFiles& files) {
    constexpr std::size_t mostShown = 4;
    QStringList names;
    for (std::size_t index = 0; index < std::min(files.size(), mostShown); ++index)
        names << files[index].name();
    return names.join(", ") + (files.size() > mostShown ? ", …" : "");
}

} // namespace rondo
