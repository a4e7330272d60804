// A full simulated match at 25 Hz. Times are the CPU time of all threads.
#include "simulate/simulate.h"
#include "ui/report/pdf/report.h"

#include <QGuiApplication>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace {

using namespace rondo;

const Match& fullMatch() {
    static const Match match = simulateMatch({});
    return match;
}

void writeReports(benchmark::State& state, const Match& match, const ReportOptions& options) {
    const QTemporaryDir folder;
    for ([[maybe_unused]] auto round : state)
        Report(countMatch(match), options).writePdf(folder.filePath("report.pdf"));
}

void usualReport(benchmark::State& state) {
    writeReports(state, fullMatch(), {});
}

void reportWithPlayerPages(benchmark::State& state) {
    ReportOptions options;
    options.sections.insert(ReportSection::PlayerPages);
    writeReports(state, fullMatch(), options);
}

void brief(benchmark::State& state) {
    writeReports(state, fullMatch(), {.isBrief = true});
}

void reportFromTrackingAlone(benchmark::State& state) {
    Match match = fullMatch();
    match.events.clear();
    match.labelled = {};
    writeReports(state, match, {});
}

void analysis(benchmark::State& state) {
    const Match& match = fullMatch();
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(analyse(countMatch(match)));
}

void figuresAfterAFilterChange(benchmark::State& state) {
    const AnalysisPtr analysed = analyse(countMatch(fullMatch()));
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(MatchFigures(analysed->facts, {.team = Team::Home}));
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const std::pair<const char*, void (*)(benchmark::State&)> cases[] = {
        {"report", usualReport}, {"reportWithPlayerPages", reportWithPlayerPages},
        {"brief", brief},        {"reportFromTrackingAlone", reportFromTrackingAlone},
        {"analysis", analysis},  {"figuresAfterAFilterChange", figuresAfterAFilterChange}};
    for (const auto& [name, run] : cases)
        benchmark::RegisterBenchmark(name, run)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
