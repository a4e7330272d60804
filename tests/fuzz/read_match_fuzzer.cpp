// RONDO_FUZZ_FILES lists sample files, a line each. An input's first byte picks one, and the rest stands in for it
// while the files of its folder are read.
#include "io/read/input/find_files.h"
#include "io/read/mapping/mapping_trial.h"
#include "io/read/mapping/table_survey.h"
#include "io/read/summary.h"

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

struct Sample {
    QString name;
    InputFiles companions;
};

std::vector<Sample> listedSamples() {
    std::vector<Sample> samples;
    for (const QString& path : qEnvironmentVariable("RONDO_FUZZ_FILES").split('\n')) {
        const QFileInfo fuzzed(path);
        Sample& sample = samples.emplace_back(Sample{fuzzed.fileName()});
        for (const QFileInfo& other : fuzzed.dir().entryInfoList(QDir::Files))
            if (other != fuzzed)
                sample.companions.push_back(
                    InputFile::inMemory(other.fileName(), InputFile::onDisk(other.filePath()).readAll()));
    }
    return samples;
}

void check(const Match& match) {
    summaryJson(match);
    if (!isSound(match))
        std::abort();
}

/// What the mapping dialog does on opening.
void checkGuessedMapping(const InputFile& table) {
    const TableHeader header = anyTableHeader(table).value_or(TableHeader());
    if (const MatchPtr match = tryMapping(table, guessMapping(table, header)).match)
        check(*match);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::vector<Sample> samples = listedSamples();
    if (size == 0)
        return 0;
    const Sample& sample = samples[data[0] % samples.size()];
    InputFiles files = sample.companions;
    files.push_back(
        InputFile::inMemory(sample.name, QByteArray(reinterpret_cast<const char*>(data) + 1, qsizetype(size) - 1)));
    try {
        check(readMatchFiles(unpackedFiles(files)));
    } catch (const UnknownTable& unknown) {
        checkGuessedMapping(unknown.file);
    } catch (const Error&) {
        // The right answer to a bad file.
    }
    return 0;
}
