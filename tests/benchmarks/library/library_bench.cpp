#include "library/season.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

using namespace rondo;

namespace {

/// From the folder to the counted events of each match, with an empty cache and no figures.
void readWyscoutSeason(benchmark::State& state) {
    const QString folder = qEnvironmentVariable("RONDO_WYSCOUT_SEASON");
    if (!QFileInfo(folder).isDir())
        return state.SkipWithError("set RONDO_WYSCOUT_SEASON to a folder of Wyscout's matches with their list");
    const Extraction eventCount{
        "bench", [](const CountedPtr& match) { return QByteArray::number(qint64(match->counted.size())); }};
    for ([[maybe_unused]] auto run : state) {
        const QTemporaryDir cache;
        qputenv("XDG_CACHE_HOME", cache.path().toLocal8Bit());
        state.counters["matches"] = double(readSeason({matchesOfInput({folder})}, eventCount).matches.size());
    }
}

} // namespace

BENCHMARK(readWyscoutSeason)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime()->Iterations(3);

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
