#include "io/read/read_match.h"

#include "base/tr.h"
#include "io/read/complete/complete_match.h"
#include "io/read/file_set.h"
#include "io/read/input/find_files.h"
#include "io/text/values.h"

namespace rondo {
namespace {

void readStage(Format::Stage stage, const FileSet& set, Reading& reading, const Progress& progress) {
    for (const auto& [format, files] : set.groups) {
        if (format->stage != stage)
            continue;
        reading.progress = progress;
        const std::size_t warnedBefore = reading.match.warnings.size();
        try {
            reading.startFile();
            format->read(files, reading);
            if (stage == Format::Stage::Tracking)
                completeTracking(reading);
        } catch (const MissingFile& missing) {
            throw set.withUnknownFiles(missing);
        } catch (const BadRecord& bad) {
            throw Error::inFile(namesOf(files), bad.message());
        }
        if (stage == Format::Stage::Tracking && !reading.match.tracking)
            throw reading.match.warnings.size() > warnedBefore
                ? Error(reading.match.warnings[warnedBefore].text)
                : Error::inFile(namesOf(files), Tr::tr("there is no frame in any period"));
        reading.match.formats << format->name;
    }
}

} // namespace

Match readMatch(const QStringList& paths, const ReadOptions& options, const Progress& progress) {
    const InputFiles files = findInputFiles(paths, progress.part(0, 0.02));
    if (files.empty())
        throw Error::inFile(paths.join(", "), Tr::tr("there are no files here"));
    return readMatchFiles(files, options, progress.part(0.02, 1));
}

Match readMatchFiles(const InputFiles& files, const ReadOptions& options, const Progress& progress) {
    if (files.empty())
        throw Error(Tr::tr("there are no files here"));
    const FileSet set(files, options.mapping);
    Reading reading(options, progress);
    reading.mapping = set.mapping;
    reading.warnOfAll(set.warnings);
    readStage(Format::Stage::Metadata, set, reading, progress.silent());
    readStage(Format::Stage::Tracking, set, reading, progress.part(0, 0.9));
    readStage(Format::Stage::Events, set, reading, progress.part(0.9, 1));
    completeMatch(reading);
    return std::move(reading.match);
}

} // namespace rondo
