// All but networkEpoch read data/statsbomb/shots.tar.xz below $RONDO_SHARED.
#include "analysis/xg/match_xg.h"
#include "analysis/xg/xg_study.h"
#include "library/season/shot_collection.h"

#include <benchmark/benchmark.h>

using namespace rondo;

namespace {

std::vector<MatchShots> realShots() {
    return readShots({qEnvironmentVariable("RONDO_SHARED", "../shared") + "/data/statsbomb/shots.tar.xz"}).matches;
}

/// With its validation pass, on random rows of the sizes that network-against-pytorch uses.
void networkEpoch(benchmark::State& state) {
    const ResidualNetwork::Shape shape{9, {4, 7, 3, 9, 4}};
    Random random(1);
    const auto drawRows = [&](std::size_t count) {
        Samples samples;
        while (samples.size() < count) {
            std::vector<float> row;
            std::generate_n(std::back_inserter(row), shape.numbers, [&] { return float(random.normal()); });
            for (const int values : shape.categories)
                row.push_back(float(random.index(std::size_t(values))));
            samples.add(row, random.chance(sigmoid(row[0] - 2.5)));
        }
        return samples;
    };
    const Samples training = drawRows(49'000);
    const Samples validation = drawRows(5'000);
    ResidualNetwork network(shape, 1);
    while (state.KeepRunning())
        descend(network, training, validation, {.epochs = 1});
}

void readArchive(benchmark::State& state) {
    while (state.KeepRunning())
        realShots();
}

void readTrainAndExplain(benchmark::State& state) {
    while (state.KeepRunning())
        trainAndStudy(realShots(), {}, {.holdsOut = false});
}

void rateAllShots(benchmark::State& state) {
    std::vector<MatchShots> matches = realShots();
    while (state.KeepRunning())
        for (MatchShots& match : matches)
            rateShots(match, *XgModel::load());
}

/// What the Shots page redraws after each step of a drag.
void explainOneShot(benchmark::State& state) {
    const ShotSituation shot = realShots().front().shots.front().situation;
    while (state.KeepRunning()) {
        explainShot(*XgModel::load(), shot);
        xgSurface(*XgModel::load(), shot);
    }
}

void timeOnAllCores(benchmark::internal::Benchmark* run) {
    run->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(networkEpoch)->Iterations(3)->Apply(timeOnAllCores);
BENCHMARK(readArchive)->Iterations(1)->Apply(timeOnAllCores);
BENCHMARK(readTrainAndExplain)->Iterations(1)->Apply(timeOnAllCores);
BENCHMARK(rateAllShots)->Iterations(1)->Apply(timeOnAllCores);
BENCHMARK(explainOneShot)->Iterations(20)->Apply(timeOnAllCores);

} // namespace
