#pragma once
// What the benchmarks of the window share.

#include "ui/window/main_window.h"

#include <QApplication>
#include <QEventLoop>
#include <QTimer>
#include <benchmark/benchmark.h>

namespace rondo::bench {

/// By the clock, or with RONDO_BENCH_THREAD_TIME by the processor time of the calling thread.
double nowMs();

/// Three minutes, 90 or 900.
enum class MatchSize : std::uint8_t { Small, Full, Tenfold };

/// A simulated match at 25 Hz with 5,000 events in 90 minutes. It is made at the first call.
const QString& projectPath(MatchSize size = MatchSize::Full);

struct Desk {
    Workspace workspace;
    MainWindow window{workspace};

    Desk() {
        window.resize(1920, 1080);
        window.show();
        QApplication::processEvents();
    }

    /// Runs the event loop until no job is left, and returns its longest stall in milliseconds.
    double settle() {
        double lastTick = nowMs();
        double longest = 0;
        QEventLoop loop;
        QTimer ticker;
        QObject::connect(&ticker, &QTimer::timeout, [&] {
            longest = std::max(longest, nowMs() - lastTick);
            lastTick = nowMs();
            if (workspace.jobs().idle())
                loop.quit();
        });
        ticker.start(1);
        loop.exec();
        return longest;
    }

    /// Returns the longest stall of the opening.
    double open(Page page = Page::Match, MatchSize size = MatchSize::Full) {
        emit workspace.openRequested({projectPath(size)});
        const double stall = settle();
        window.showPage(page);
        settle();
        return stall;
    }
};

/// Sets the counters `p95_ms` and `stall_ms` from the longest stall of each round.
void reportStalls(benchmark::State& state, std::vector<double> stalls);

template <class... Arguments>
void add(const QString& name, int rounds, Arguments... arguments) {
    benchmark::RegisterBenchmark(qPrintable(name), arguments...)
        ->Iterations(rounds)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime();
}

/// Registers the rows of features_bench.cpp.
void addFeatures();
/// Closes the window that those rows share.
void closeFeatures();

} // namespace rondo::bench
