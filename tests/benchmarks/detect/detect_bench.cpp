#include "detect/align/alignment.h"
#include "detect/assessment.h"
#include "tests/support/made_up_events.h"

#include <benchmark/benchmark.h>

using namespace rondo;

namespace {

std::vector<GoldMatch> fullMatches(std::int64_t count) {
    std::vector<GoldMatch> matches;
    while (std::ssize(matches) < count)
        matches.push_back(requireGold(std::make_shared<Match>(simulateMatch({.seed = matches.size() + 1})), {}));
    return matches;
}

void trainClassic(benchmark::State& state) {
    const std::vector<GoldMatch> matches = fullMatches(state.range());
    while (state.KeepRunning())
        Detector::train(matches, {.method = DetectorMethod::Classic});
}

void detectClassic(benchmark::State& state) {
    const std::vector<GoldMatch> matches = fullMatches(2);
    const Detector detector = Detector::train({matches[0]}, {.method = DetectorMethod::Classic});
    while (state.KeepRunning())
        detector.detect(*matches[1].match);
}

void alignMatch(benchmark::State& state) {
    Match match = *fullMatches(1)[0].match;
    Random random(1);
    test::garbleEvents(match, 3, 1, 0.15, random);
    while (state.KeepRunning())
        alignEvents(match);
}

void scoreMatch(benchmark::State& state) {
    const Gold gold = fullMatches(1)[0].gold;
    while (state.KeepRunning())
        scoreEvents(gold, gold.events);
}

BENCHMARK(trainClassic)->Arg(1)->Iterations(1)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(detectClassic)->Iterations(3)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(alignMatch)->Iterations(3)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(scoreMatch)->Unit(benchmark::kMillisecond);

} // namespace
