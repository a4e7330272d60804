// Reads a full match in five formats, each beside a baseline: one thread that merely parses the same bytes.
// RONDO_FULL_MATCH is a folder with one subfolder for each format.
#include "base/files.h"
#include "io/read/input/find_files.h"
#include "io/read/read_match.h"
#include "io/read/summary.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <benchmark/benchmark.h>
#include <pugixml.hpp>
#include <simdjson.h>

#include <charconv>
#include <ctime>

using namespace rondo;

namespace {

using Baseline = void (*)(QByteArray& bytes);

void byFromChars(QByteArray& bytes) {
    const char* const end = bytes.constData() + bytes.size();
    for (const char* at = bytes.constData(); at < end; ++at) {
        if (*at == '-' || (*at >= '0' && *at <= '9')) {
            double value = 0;
            at = std::from_chars(at, end, value).ptr;
            benchmark::DoNotOptimize(value);
        }
    }
}

void byPugixml(QByteArray& bytes) {
    pugi::xml_document document;
    benchmark::DoNotOptimize(document.load_buffer_inplace(bytes.data(), std::size_t(bytes.size())));
}

void bySimdjson(QByteArray& bytes) {
    simdjson::dom::parser parser;
    // The last line is left out, so that it can be the padding which simdjson reads past the end.
    const std::string_view text(bytes.constData(), std::size_t(bytes.size()) - simdjson::SIMDJSON_PADDING);
    for (std::size_t start = 0, end = 0; (end = text.find('\n', start)) != text.npos; start = end + 1)
        benchmark::DoNotOptimize(parser.parse(text.data() + start, end - start, false).error());
}

struct Cost {
    double wall = 0; ///< milliseconds
    double cpu = 0;
};

Cost costOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    const std::clock_t start = std::clock();
    work();
    return {double(timer.nsecsElapsed()) / 1e6, 1e3 * double(std::clock() - start) / CLOCKS_PER_SEC};
}

/// The bytes are in memory before its clock starts, while Rondo is timed from the files.
Cost baselineCost(const QString& folder, Baseline parse) {
    constexpr qint64 metadataBytes = 1 << 20;
    Cost sum;
    for (const QString& path : filesBelow({folder})) {
        if (QFileInfo(path).size() < metadataBytes)
            continue;
        QByteArray bytes = readFile(path, limits::streamedBytes);
        const Cost cost = costOf([&] { parse(bytes); });
        sum = {sum.wall + cost.wall, sum.cpu + cost.cpu};
    }
    return sum;
}

/// What `rondo-cli info` does. "speedup" is the baseline's wall time over ours.
void readFullMatch(benchmark::State& state, const char* format, Baseline baseline) {
    const QString folder = qEnvironmentVariable("RONDO_FULL_MATCH") + '/' + format;
    if (!qEnvironmentVariableIsSet("RONDO_FULL_MATCH") || !QFileInfo(folder).isDir())
        return state.SkipWithError("set RONDO_FULL_MATCH to the folder that holds the match in five formats");
    const Cost theirs = baselineCost(folder, baseline);
    double wall = 0;
    for ([[maybe_unused]] auto run : state)
        wall += costOf([&] { benchmark::DoNotOptimize(summaryLines(readMatch({folder}))); }).wall;
    state.counters["baseline_ms"] = theirs.wall;
    state.counters["baseline_cpu_ms"] = theirs.cpu;
    state.counters["speedup"] = theirs.wall * double(state.iterations()) / wall;
}

void threeRuns(benchmark::internal::Benchmark* timed) {
    timed->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime()->Iterations(3);
}

} // namespace

BENCHMARK_CAPTURE(readFullMatch, plain_vs_from_chars, "plain", byFromChars)->Apply(threeRuns);
BENCHMARK_CAPTURE(readFullMatch, metrica_vs_from_chars, "metrica", byFromChars)->Apply(threeRuns);
BENCHMARK_CAPTURE(readFullMatch, tracab_vs_from_chars, "tracab", byFromChars)->Apply(threeRuns);
BENCHMARK_CAPTURE(readFullMatch, sportec_vs_pugixml, "sportec", byPugixml)->Apply(threeRuns);
BENCHMARK_CAPTURE(readFullMatch, secondspectrum_vs_simdjson, "secondspectrum", bySimdjson)->Apply(threeRuns);
