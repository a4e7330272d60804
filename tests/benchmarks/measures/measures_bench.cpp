// A full simulated match at 25 Hz. Times are the CPU time of all threads.
#include "analysis/measure.h"
#include "analysis/tactics/running.h"
#include "simulate/simulate.h"

#include <benchmark/benchmark.h>

namespace {

using namespace rondo;

const CountedPtr& fullMatch() {
    static const CountedPtr match = countMatch(simulateMatch({}));
    return match;
}

void inCpuMilliseconds(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
}

void allMeasures(benchmark::State& state) {
    const CountedPtr& match = fullMatch();
    for ([[maybe_unused]] auto round : state)
        state.counters["moments"] = double(measured(match)->moments.size());
}
BENCHMARK(allMeasures)->Apply(inCpuMilliseconds);

/// What each match of a season of events costs.
void measuresOfEventsAlone(benchmark::State& state) {
    Match events = *fullMatch();
    events.tracking.reset();
    const CountedPtr match = countMatch(events);
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(measured(match));
}
BENCHMARK(measuresOfEventsAlone)->Apply(inCpuMilliseconds);

/// What an edit in the window pays for keeping the moments; countingAlone is its baseline.
void countingWithMeasures(benchmark::State& state) {
    const MeasuredPtr measures = measured(fullMatch())->measured;
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(countMatch(*fullMatch(), measures));
}
BENCHMARK(countingWithMeasures)->Apply(inCpuMilliseconds);

void countingAlone(benchmark::State& state) {
    const CountedPtr& match = fullMatch();
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(countMatch(*match));
}
BENCHMARK(countingAlone)->Apply(inCpuMilliseconds);

void running(benchmark::State& state) {
    const Match& match = *fullMatch();
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(measureRunning(match));
}
BENCHMARK(running)->Apply(inCpuMilliseconds);

/// The baseline of the measures: the steps from frame to frame, added up with no smoothing.
void rawSteps(benchmark::State& state) {
    const Tracking& tracking = *fullMatch()->tracking;
    for ([[maybe_unused]] auto round : state) {
        double metres = 0;
        for (const PeriodTracks& period : tracking.periods)
            for (const PlayerTrack& track : period.players)
                for (std::size_t frame = track.first + 1; frame < track.endFrame(); ++frame)
                    if (const double step = distance(track.at(frame), track.at(frame - 1)); step > 0)
                        metres += step;
        benchmark::DoNotOptimize(metres);
    }
}
BENCHMARK(rawSteps)->Apply(inCpuMilliseconds);

} // namespace
