// Reads one match's files, with the fuzzer's bytes in place of the file that RONDO_FUZZ_FILE names.
#include "formats/input/find_files.h"
#include "formats/read_match.h"
#include "formats/summary.h"

#include <QDir>
#include <QFileInfo>

#include <cmath>

namespace {

using namespace rondo;

/// What the rest of Rondo relies on in any match that was read.
bool isSound(const Match& match) {
    if (!std::ranges::is_sorted(match.events, {}, &Event::at))
        return false;
    for (const Period& period : match.periods) {
        if (period.number() < 1 || period.number() > shootOutPeriod)
            return false;
        const PeriodTracks* tracks = match.tracks(period.number());
        if (!tracks)
            continue;
        const auto fits = [&](const Track& track) {
            return track.x.size() == track.y.size() && track.endFrame() <= tracks->frameCount() &&
                   std::ranges::none_of(track.x, [](float x) { return std::isinf(x); });
        };
        if (!(tracks->rate > 0) || tracks->ball.x.size() != tracks->frameCount() || !fits(tracks->ball) ||
            !std::ranges::all_of(tracks->players, fits) ||
            std::ranges::adjacent_find(tracks->times, std::greater_equal()) != tracks->times.end())
            return false;
    }
    return true;
}

InputFiles companionsOf(const QFileInfo& fuzzed) {
    InputFiles files;
    for (const QFileInfo& other : fuzzed.dir().entryInfoList(QDir::Files))
        if (other != fuzzed)
            files.push_back(InputFile::inMemory(other.fileName(), InputFile::onDisk(other.filePath()).readAll()));
    return files;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const QFileInfo fuzzed(qEnvironmentVariable("RONDO_FUZZ_FILE"));
    static const InputFiles companions = companionsOf(fuzzed);
    InputFiles files = companions;
    files.push_back(
        InputFile::inMemory(fuzzed.fileName(), QByteArray(reinterpret_cast<const char*>(data), qsizetype(size))));
    try {
        const Match match = readMatchFiles(unpackedFiles(files));
        summaryJson(match);
        if (!isSound(match))
            std::abort();
    } catch (const Error&) {
        // The right answer to a bad file.
    }
    return 0;
}
