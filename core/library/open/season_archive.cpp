#include "library/open/season_archive.h"

#include "io/read/input/archive_stream.h"
#include "io/read/input/find_files.h"
#include "io/read/statsbomb/statsbomb_files.h"
#include "io/read/wyscout/wyscout_files.h"

#include <QFileInfo>

namespace rondo {

bool isPacked(const QString& path) {
    return QFileInfo(path).isFile() && isArchive(InputFile::onDisk(path).head());
}

const Format* seasonArchiveFormat(const QString& path) {
    struct Answered : std::exception {};
    const Format* answer = nullptr;
    int matches = 0;
    const auto visit = [&](const InputFile& file) {
        const Format* format = formatOf(file);
        if (!format || format->stage == Format::Stage::Metadata)
            return;
        if (!wyscout::isEventsFile(file) && !statsbomb::isEventsFile(file))
            throw Answered();
        if (++matches == 2) {
            answer = format;
            throw Answered();
        }
    };
    try {
        if (isPacked(path))
            forEachInputFile({path}, visit);
    } catch (const Answered&) { // the rest need not be unpacked
    } catch (const Error&) {    // reading it names the cause
    }
    return answer;
}

} // namespace rondo
