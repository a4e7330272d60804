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
void refuseUnknownTables(const FileSet& set, const InputFiles& unknown) {
    if (set.has(Format::Stage::Tracking))
        return;
    std::optional<UnknownTable> anyTable;
    for (const InputFile& file : unknown) {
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

Error unknownFiles(const InputFiles& files) {
    const InputFile& file = files.front();
    if (file.head().starts_with("version https://git-lfs"))
        return file.error(Tr::tr("this is a Git LFS pointer; download the file that it stands for"));
    return Error::inFile(namesOf(files), files.size() == 1 && file.firstCharacter() == '\0' && !file.headHas({"\0", 1})
                                             ? Tr::tr("the file is empty")
                                             : Tr::tr("this is no tracking or event format that Rondo knows"));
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
                throw files.front().error(
                    Tr::tr("the %1 file of this match is missing; give the files together").arg(needed));
        for (const QString& wanted : format->wants)
            if (!present.contains(wanted))
                set.warnings << Tr::tr("The %1 file of this match is missing.").arg(wanted);
    }
}

void refuseLoneMetadata(const FileSet& set, const InputFiles& unknown) {
    if (set.has(Format::Stage::Tracking) || set.has(Format::Stage::Events))
        return;
    const FileSet::Group& group = set.groups.front();
    QStringList served;
    for (const Format& other : allFormats())
        if (other.needs.contains(group.format->name) && other.stage != Format::Stage::Metadata)
            served << other.name;
    QString cause =
        Tr::tr("this is only the %1 file; the tracking or events file of the match is missing").arg(group.format->name);
    if (!served.isEmpty())
        cause += " (" + served.join(", ") + ')';
    throw group.files.front().error(unknown.empty() ? cause : cause + '\n' + unknownFiles(unknown).message());
}

} // namespace

FileSet::FileSet(const InputFiles& files, std::optional<ColumnMapping> givenMapping)
    : mapping(std::move(givenMapping)) {
    if (const auto file = std::ranges::find_if(files, isMappingFile); !mapping && file != files.end())
        mapping = readMapping(*file);
    std::map<const Format*, InputFiles> known;
    InputFiles mapped;
    InputFiles unknown;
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
    refuseUnknownTables(*this, unknown);
    if (groups.empty())
        throw unknownFiles(unknown.empty() ? files : unknown);
    checkCompanions(*this);
    refuseLoneMetadata(*this, unknown);
    static const QRegularExpression dataEnding(R"(\.(csv|tsv|dat|txt|jsonl?|xml)(\.\w+)?$)",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression prose("^(readme|licen[cs]e|terms|credits)",
                                          QRegularExpression::CaseInsensitiveOption);
    std::erase_if(unknown, [](const InputFile& file) {
        return !file.name().contains(dataEnding) || file.name().section('/', -1).contains(prose);
    });
    if (!unknown.empty())
        warnings << Tr::tr("Left out, being in no format that Rondo knows: %1").arg(namesOf(unknown));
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
