#include "tests/benchmarks/window/desk.h"

#include "io/project/project_file.h"
#include "match/identity.h"
#include "simulate/simulate.h"

#include <QTemporaryDir>

#include <ctime>

namespace rondo::bench {

double nowMs() {
    static const bool isOfThread = qEnvironmentVariableIsSet("RONDO_BENCH_THREAD_TIME");
    timespec now{};
    clock_gettime(isOfThread ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC, &now);
    return double(now.tv_sec) * 1e3 + double(now.tv_nsec) / 1e6;
}

const QString& projectPath(MatchSize size) {
    static const QTemporaryDir folder;
    static std::array<QString, 3> paths;
    QString& path = paths[std::size_t(size)];
    if (!path.isEmpty())
        return path;
    const int minutes = std::array{3, 90, 900}[std::size_t(size)];
    SimulationSettings settings;
    settings.periodLength = 30 * oneSecond * minutes;
    Match match = simulateMatch(settings);
    const std::size_t simulated = match.events.size();
    for (std::size_t index = 0; std::ssize(match.events) < 5000 * minutes / 90; ++index) {
        const Event& event = match.events[index % simulated];
        match.events.push_back(
            {.at = event.at + oneSecond / 2, .type = EventType::Touch, .team = event.team, .player = event.player});
    }
    match.orderEvents();
    match.coverContent();
    assignIds(match);
    path = folder.filePath(QString("%1.rondo").arg(minutes));
    writeProject(path, match);
    return path;
}

void reportStalls(benchmark::State& state, std::vector<double> stalls) {
    std::ranges::sort(stalls);
    state.counters["p95_ms"] = stalls[stalls.size() * 95 / 100];
    state.counters["stall_ms"] = stalls.back();
}

} // namespace rondo::bench
