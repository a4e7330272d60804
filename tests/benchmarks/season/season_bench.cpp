// Expected threat and the reports over many matches, on Wyscout's England below $RONDO_SHARED.
#include "analysis/threat/match_threat.h"
#include "library/season/threat_matches.h"
#include "library/sets/match_set.h"
#include "ui/report/pdf/season/set_report.h"

#include <QGuiApplication>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

using namespace rondo;

namespace {

SeasonSource england() {
    return {matchesOfInput({qEnvironmentVariable("RONDO_SHARED", "../shared") + "/data/wyscout/England.tar.xz"})};
}

const IndexPtr& englandIndex() {
    static const IndexPtr index = indexMatches({england()});
    return index;
}

/// Each round takes another team, so that few of its matches are open already.
void setReport(benchmark::State& state, SetReportKind kind, int last) {
    const IndexPtr& index = englandIndex();
    const QTemporaryDir folder;
    std::size_t round = 0;
    for ([[maybe_unused]] auto run : state)
        SetReport(chooseMatches(index, {.team = index->teams().at(round++).key, .last = last}), kind, {})
            .writePdf(folder.filePath("report.pdf"));
}

void playerReport(benchmark::State& state) {
    const IndexPtr& index = englandIndex();
    const QTemporaryDir folder;
    std::vector<SeasonRow> players = tableOf(chooseMatches(index, {}), SeasonRows::Players);
    std::ranges::sort(players, std::greater(), [](const SeasonRow& row) { return row.tally.value(Figure::Passes); });
    std::size_t round = 0;
    for ([[maybe_unused]] auto run : state)
        SetReport(chooseMatches(index, {.players = {players.at(round++).playerKey}}), SetReportKind::Season, {})
            .writePdf(folder.filePath("report.pdf"));
}

void threatOfAMatch(benchmark::State& state) {
    const CountedPtr match = englandIndex()->open(englandIndex()->matches().at(0)->setup.id);
    for ([[maybe_unused]] auto run : state) {
        Measured measures;
        measureThreat(*match, possessionsOf(*match), *ThreatModel::load(), measures);
    }
}

/// Without reading the matches.
void trainThreatOnASeason(benchmark::State& state) {
    const std::vector<ThreatMatch> matches = readThreatMatches(england()).matches;
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(trainThreat(matches));
}

void inCpuMilliseconds(benchmark::internal::Benchmark* row) {
    row->Iterations(5)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
}

} // namespace

BENCHMARK_CAPTURE(setReport, oppositionLastFive, SetReportKind::Opposition, 5)->Apply(inCpuMilliseconds);
BENCHMARK_CAPTURE(setReport, wholeSeason, SetReportKind::Season, 0)->Apply(inCpuMilliseconds);
BENCHMARK(playerReport)->Apply(inCpuMilliseconds);
BENCHMARK(threatOfAMatch)->Apply(inCpuMilliseconds);
BENCHMARK(trainThreatOnASeason)->Apply(inCpuMilliseconds);

int main(int argc, char** argv) {
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", QFile::encodeName(cache.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
