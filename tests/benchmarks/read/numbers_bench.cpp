// Rondo's scanner of plain decimals beside fast_float, on cells such as tracking files hold.
#include "base/random.h"
#include "io/text/scan_number.h"

#include <QByteArray>

#include <benchmark/benchmark.h>
#include <fast_float/fast_float.h>

#include <ctime>

using namespace rondo;

namespace {

/// Numbers within `reach` of 0, each followed by a comma. They fit a core's cache, as a reader's block does.
QByteArray numberCells(double reach, int decimals) {
    Random random(1);
    QByteArray cells;
    while (cells.size() < 256 << 10)
        cells += QByteArray::number(random.uniform(-reach, reach), 'f', decimals) + ',';
    return cells;
}

/// Adds the CPU time that `scan` takes for all cells to `time`, and returns their sum.
template <class Scan>
double sumOfCells(const QByteArray& cells, std::clock_t& time, Scan scan) {
    const std::clock_t start = std::clock();
    double sum = 0;
    const char* const end = cells.constData() + cells.size();
    for (const char* at = cells.constData(); at < end; ++at) {
        double value = 0;
        scan(at, end, value);
        sum += value;
    }
    const volatile double finished = sum; // so that the work ends before the clock is read
    time += std::clock() - start;
    return finished;
}

/// The two take turns. "speedup" is fast_float's CPU time over ours.
void scanAgainstFastFloat(benchmark::State& state, double reach, int decimals) {
    const QByteArray cells = numberCells(reach, decimals);
    const auto byRondo = [](const char*& at, const char*, double& value) { scanDecimal(at, value); };
    const auto byFastFloat = [](const char*& at, const char* end, double& value) {
        at = fast_float::from_chars(at, end, value, fast_float::chars_format::fixed).ptr;
    };
    std::clock_t ours = 0;
    std::clock_t theirs = 0;
    while (state.KeepRunning())
        if (sumOfCells(cells, ours, byRondo) != sumOfCells(cells, theirs, byFastFloat))
            return state.SkipWithError("the two read different numbers");
    state.counters["speedup"] = double(theirs) / double(ours);
}

} // namespace

BENCHMARK_CAPTURE(scanAgainstFastFloat, metres, 52.5, 2)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(scanAgainstFastFloat, centimetres, 5250, 0)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(scanAgainstFastFloat, fractions, 1, 5)->Unit(benchmark::kMillisecond);
