#include "formats/read_match.h"

#include "base/tr.h"
#include "formats/complete/complete_match.h"
#include "formats/format.h"
#include "formats/input/find_files.h"
#include "formats/input/values.h"

namespace rondo {
namespace {

/// In the order of the registry.
using FilesByFormat = std::map<const Format*, InputFiles>;

QString namesOf(const InputFiles& files) {
    constexpr std::size_t mostShown = 4;
    QStringList names;
    for (std::size_t index = 0; index < std::min(files.size(), mostShown); ++index)
        names << files[index].name();
    return names.join(", ") + (files.size() > mostShown ? ", …" : "");
}

void checkFileSet(const FilesByFormat& found, Reading& reading) {
    QStringList present;
    InputFiles tracking;
    for (const auto& [format, files] : found) {
        present << format->name << format->standsInFor;
        if (format->stage == Format::Stage::Tracking)
            tracking.push_back(files.front());
    }
    if (tracking.size() > 1)
        throw Error::inFile(namesOf(tracking),
                            Tr::tr("these are tracking files of different formats; give only one of them"));
    for (const auto& [format, files] : found) {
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
                reading.warn(Tr::tr("The %1 file of this match is missing.").arg(wanted));
    }
}

void readStage(Format::Stage stage, const FilesByFormat& found, Reading& reading, const Progress& progress) {
    for (const auto& [format, files] : found) {
        if (format->stage != stage)
            continue;
        reading.progress = progress;
        try {
            format->read(files, reading);
        } catch (const BadRecord& bad) {
            throw Error::inFile(namesOf(files), bad.message());
        }
        reading.match.formats << format->name;
    }
}

Error nothingToRead(const FilesByFormat& found, const InputFiles& files, const Match& match) {
    if (!match.warnings.empty())
        return Error(match.warnings.front().text);
    if (std::ranges::any_of(found, [](const auto& entry) { return entry.first->stage != Format::Stage::Metadata; }))
        return Error::inFile(namesOf(files), Tr::tr("there are no positions in any period, and no events"));
    const auto& [format, metadata] = *found.begin();
    QStringList served;
    for (const Format& other : allFormats())
        if (other.needs.contains(format->name))
            served << other.name;
    const QString cause =
        Tr::tr("this is only the %1 file; the tracking or events file of the match is missing").arg(format->name);
    return metadata.front().error(served.isEmpty() ? cause : cause + " (" + served.join(", ") + ')');
}

} // namespace

Match readMatch(const QStringList& paths, const ReadOptions& options, const Progress& progress) {
    const InputFiles files = findInputFiles(paths, progress.part(0, 0.02));
    if (files.empty())
        throw Error::inFile(paths.join(", "), Tr::tr("there are no files here"));
    return readMatchFiles(files, options, progress.part(0.02, 1));
}

Match readMatchFiles(const InputFiles& files, const ReadOptions& options, const Progress& progress) {
    FilesByFormat found;
    InputFiles unknown;
    for (const InputFile& file : files) {
        const Format* format = formatOf(file);
        (format ? found[format] : unknown).push_back(file);
    }
    if (found.empty())
        throw Error::inFile(namesOf(files), Tr::tr("this is no tracking or event format that Rondo knows"));
    Reading reading(options, progress);
    checkFileSet(found, reading);
    readStage(Format::Stage::Metadata, found, reading, progress.silent());
    readStage(Format::Stage::Tracking, found, reading, progress.part(0, 0.9));
    completeTracking(reading);
    readStage(Format::Stage::Events, found, reading, progress.part(0.9, 1));
    const bool declaresEvents =
        std::ranges::any_of(found, [](const auto& entry) { return entry.first->stage == Format::Stage::Events; });
    if (!reading.match.tracking && reading.match.events.empty() && (!declaresEvents || !reading.match.warnings.empty()))
        throw nothingToRead(found, files, reading.match);
    completeMatch(reading);
    return std::move(reading.match);
}

} // namespace rondo
