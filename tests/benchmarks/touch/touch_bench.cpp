#include "detect/touch/possession_model.h"
#include "detect/touch/touches.h"
#include "simulate/simulate.h"

#include <benchmark/benchmark.h>

using namespace rondo;

namespace {

/// Two halves at 25 Hz, with ball height and status.
MatchPtr benchMatch(std::int64_t minutes, std::uint64_t seed = 1) {
    SimulationSettings settings;
    settings.seed = seed;
    settings.periodLength = minutes * 30 * oneSecond;
    return std::make_shared<const Match>(simulateMatch(settings));
}

/// The baseline, and the least that any detector does: find the player nearest to the ball in every frame.
void nearestPlayerInEveryFrame(benchmark::State& state) {
    const MatchPtr match = benchMatch(state.range());
    while (state.KeepRunning()) {
        for (const PeriodTracks& tracks : match->tracking->periods) {
            for (std::size_t frame = 0; frame < tracks.frameCount(); ++frame) {
                const auto gap = [&](const PlayerTrack& player) {
                    return distance(player.at(frame), tracks.ball.at(frame));
                };
                benchmark::DoNotOptimize(std::ranges::min_element(tracks.players, {}, gap));
            }
        }
    }
}

void detectMatch(benchmark::State& state) {
    const MatchPtr match = benchMatch(state.range());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(PossessionModel::builtIn().detect(*match));
}

void findTouchesAroundAKeyPress(benchmark::State& state) {
    const MatchPtr match = benchMatch(90);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(findTouches(*match, {1, 600 * oneSecond, 610 * oneSecond}));
}

void trainOnFullMatches(benchmark::State& state) {
    std::vector<GoldMatch> matches;
    for (std::int64_t seed = 1; seed <= state.range(); ++seed) {
        const MatchPtr match = benchMatch(90, std::uint64_t(seed));
        matches.push_back({match, goldOf(*match)});
    }
    while (state.KeepRunning())
        benchmark::DoNotOptimize(PossessionModel::train(matches));
}

void inMilliseconds(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
}

} // namespace

BENCHMARK(nearestPlayerInEveryFrame)->ArgName("minutes")->Arg(90)->Apply(inMilliseconds);
BENCHMARK(detectMatch)->ArgName("minutes")->Arg(90)->Arg(900)->Apply(inMilliseconds);
BENCHMARK(findTouchesAroundAKeyPress)->Apply(inMilliseconds);
BENCHMARK(trainOnFullMatches)->ArgName("matches")->Arg(10)->Iterations(1)->Apply(inMilliseconds);
