#include "base/files.h"
#include "io/write/events_csv.h"
#include "io/write/export_match.h"
#include "library/season/run_batch.h"
#include "simulate/simulate.h"

#include <QDir>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <charconv>

using namespace rondo;

namespace {

const Match& fullMatch() {
    static const Match match = simulateMatch({});
    return match;
}

void exportFullMatch(benchmark::State& state, ExportFormat format) {
    const QTemporaryDir folder;
    const EventList events = pointersTo(fullMatch().events);
    for ([[maybe_unused]] auto run : state)
        exportMatch(folder.filePath("out"), format, fullMatch(), events);
}

/// The baseline: the same rows from one thread with the standard library's fastest formatting.
void trackingCsvByToChars(benchmark::State& state) {
    const QTemporaryDir folder;
    const auto writePeriod = [](const PeriodTracks& tracks, QIODevice& file) {
        std::string text;
        const auto add = [&](double value, char after) {
            std::array<char, 32> digits{};
            text.append(digits.data(),
                        std::to_chars(digits.data(), digits.data() + 32, value, std::chars_format::fixed, 3).ptr);
            text += after;
        };
        for (std::size_t frame = 0; frame < tracks.frameCount(); ++frame) {
            text.clear();
            add(toSeconds(tracks.times[frame]), ',');
            const std::string start = "1," + std::exchange(text, {}) + "home,10,";
            for (const PlayerTrack& player : tracks.players) {
                text += start;
                add(player.at(frame).x, ',');
                add(player.at(frame).y, '\n');
            }
            file.write(text.data(), qint64(text.size()));
        }
    };
    const Tracking& tracking = *fullMatch().tracking;
    for ([[maybe_unused]] auto run : state) {
        writeFile(folder.filePath("out"), [&](QIODevice& file) {
            for (const PeriodTracks& tracks : tracking.periods)
                writePeriod(tracks, file);
        });
    }
}

/// What it costs to find that a season of so many matches is up to date.
void seasonUpToDate(benchmark::State& state) {
    const QTemporaryDir folder;
    for (int index = 0; index < state.range(0); ++index) {
        const QString match = folder.filePath(QString("season/match %1").arg(index));
        QDir().mkpath(match);
        writeFile(match + "/tracking.csv", "period,time,team,player,x,y\n1,0,ball,,0,0\n");
        writeFile(match + "/events.csv", "period,time,type,team,player\n1,0,pass,home,7\n");
    }
    const auto runSeason = [&] {
        runBatch(listMatches({folder.filePath("season")}), {folder.filePath("out"), ".csv"},
                 [](const BatchTurn& turn) { writeFile(turn.outPath, "done"); });
    };
    runSeason();
    for ([[maybe_unused]] auto run : state)
        runSeason();
}

void inCpuMilliseconds(benchmark::internal::Benchmark* timed) {
    timed->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
}

} // namespace

BENCHMARK(trackingCsvByToChars)->Apply(inCpuMilliseconds);
BENCHMARK_CAPTURE(exportFullMatch, trackingCsv, ExportFormat::TrackingCsv)->Apply(inCpuMilliseconds);
BENCHMARK_CAPTURE(exportFullMatch, cdf, ExportFormat::Cdf)->Apply(inCpuMilliseconds);
BENCHMARK_CAPTURE(exportFullMatch, eventsCsv, ExportFormat::EventsCsv)->Apply(inCpuMilliseconds);
BENCHMARK_CAPTURE(exportFullMatch, sportscode, ExportFormat::Sportscode)->Apply(inCpuMilliseconds);
BENCHMARK_CAPTURE(exportFullMatch, json, ExportFormat::Json)->Apply(inCpuMilliseconds);
BENCHMARK_CAPTURE(exportFullMatch, spadl, ExportFormat::Spadl)->Apply(inCpuMilliseconds);
BENCHMARK(seasonUpToDate)->Arg(380)->Arg(3800)->Apply(inCpuMilliseconds);
