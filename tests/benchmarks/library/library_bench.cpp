// The library's index, on Wyscout's 1,255 open matches as their five archives hold them, and on simulated matches with
// tracking. No match is a copy of another. `peak_mb` is the most memory that the process had during a row.
#include "base/parallel.h"
#include "io/project/project_file.h"
#include "library/sets/pooled_match.h"
#include "library/sets/shown_shots.h"
#include "library/sets/standings.h"
#include "simulate/simulate.h"

#include <QCoreApplication>
#include <QDate>
#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <fstream>
#include <malloc.h>

using namespace rondo;

namespace {

/// A library, and its index once a row has made it.
struct Shelf {
    std::function<std::vector<ListedMatch>()> list;
    IndexSource source;
    IndexPtr index;
};

std::vector<ListedMatch> wyscoutArchives() {
    const QString folder = qEnvironmentVariable("RONDO_WYSCOUT");
    return QFileInfo(folder).isDir() ? matchesOfInput({folder}) : std::vector<ListedMatch>();
}

/// The first half of one simulated match and the second half of another.
Match joinedHalves(const Match& first, const Match& second) {
    Match match = first;
    match.periods[1] = second.periods[1];
    match.tracking = std::make_shared<const Tracking>(Tracking{{*first.tracks(1), *second.tracks(2)}});
    std::erase_if(match.events, [](const Event& event) { return event.at.period == 2; });
    std::ranges::copy_if(second.events, std::back_inserter(match.events),
                         [](const Event& event) { return event.at.period == 2; });
    match.labelled = {};
    for (const Period& period : match.periods)
        match.labelled.add(period.span);
    for (Event& event : match.events)
        event.id = 0;
    match.orderEvents();
    match.coverContent();
    return match;
}

/// Each of some teams plays each other twice, in the first half of the home team's own simulated match and the second
/// half of the away team's. Twenty teams' 380 take 6 GB of disk, so there are fewer unless asked.
std::vector<ListedMatch> trackedMatches() {
    constexpr int usualCount = 20;
    static const QTemporaryDir temporary;
    const QDir folder(qEnvironmentVariable("RONDO_TRACKED_FOLDER", temporary.path()));
    const int asked = qEnvironmentVariableIntValue("RONDO_TRACKED_MATCHES");
    std::vector<ListedMatch> matches(std::size_t(asked > 0 ? asked : usualCount));
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const QString name = QString("%1 of %2").arg(index + 1).arg(matches.size());
        matches[index] = {name, {folder.filePath(name + ".rondo")}};
    }
    if (std::ranges::all_of(matches, [](const ListedMatch& match) { return QFileInfo::exists(match.paths.front()); }))
        return matches;
    std::size_t teams = 2;
    while (teams * (teams - 1) < matches.size())
        ++teams;
    std::vector<Match> simulated(teams);
    parallelFor(teams, [&](std::size_t team) { simulated[team] = simulateMatch({.seed = 1000 + team}); });
    parallelFor(matches.size(), [&](std::size_t index) {
        const std::size_t home = index % teams;
        const std::size_t away = (home + 1 + index / teams) % teams;
        Match match = joinedHalves(simulated[home], simulated[away]);
        match.teams = {TeamInfo{QString("Team %1").arg(home + 1)}, TeamInfo{QString("Team %1").arg(away + 1)}};
        match.date = QDate(2024, 8, 1).addDays(qint64(14 * index / teams)).toString(Qt::ISODate);
        match.id = "bench:" + matches[index].name;
        writeProject(matches[index].paths.front(), match);
    });
    return matches;
}

void resetPeak() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
}

double peakMegabytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes / 1024;
}

using Work = std::function<void(Shelf&, int round)>;

void measure(benchmark::State& state, Shelf* shelf, const Work& work, bool needsIndex) {
    if (shelf->source.season.matches.empty())
        shelf->source.season.matches = shelf->list();
    if (shelf->source.season.matches.empty())
        return state.SkipWithError("set RONDO_WYSCOUT to the folder of Wyscout's archives");
    if (needsIndex && !shelf->index)
        shelf->index = indexMatches(shelf->source);
    resetPeak();
    int round = 0;
    for ([[maybe_unused]] auto run : state)
        work(*shelf, round++);
    state.counters["peak_mb"] = peakMegabytes();
    state.counters["matches"] = double(shelf->index->matches().size());
}

void addRow(const QString& name, Shelf& shelf, int rounds, const Work& work, bool needsIndex = true) {
    benchmark::RegisterBenchmark(qPrintable(name), measure, &shelf, work, needsIndex)
        ->Iterations(rounds)
        ->Unit(benchmark::kMillisecond)
        ->MeasureProcessCPUTime()
        ->UseRealTime();
}

SetChoice lastOfATeam(const Shelf& shelf, int last, int round) {
    std::vector<IndexedTeam> teams = shelf.index->teams();
    std::ranges::stable_sort(teams, std::greater(), &IndexedTeam::matches);
    return {.team = teams[std::size_t(round) % teams.size()].key, .last = last};
}

void addRows(const QString& name, Shelf& shelf) {
    for (const bool isFirst : {true, false}) {
        const auto index = [isFirst](Shelf& own, int) {
            own.index.reset();
            resetPeak();
            own.source.fromScratch = isFirst;
            own.index = indexMatches(own.source);
        };
        addRow(name + (isFirst ? "/index" : "/start"), shelf, isFirst ? 1 : 3, index, false);
    }
    const std::pair<const char*, Filter> filters[] = {
        {"everything", {}},
        {"countersToShots", {.moveEnds = {MoveEnd::Shot}, .phases = {Phase::CounterAttack}}},
        {"longPassesLate",
         {.types = {EventType::Pass}, .directions = {Direction::Forward}, .minLength = 30, .firstMinute = 76}},
        {"label", {.labels = {"High"}}},
        {"nearlyAll", {.zone = Zone{{-50, -34}, {53, 34}}, .firstMinute = 2}}};
    const std::pair<const char*, SeasonRows> tables[] = {
        {"teams", SeasonRows::Teams}, {"players", SeasonRows::Players}, {"matches", SeasonRows::TeamsInMatches}};
    for (const auto& entry : filters) {
        addRow(name + "/filter/" + entry.first, shelf, 5,
               [filter = entry.second](Shelf& own, int) { countEvents(chooseMatches(own.index, {}, filter)); });
        for (const auto& table : tables)
            addRow(name + "/table/" + table.first + '/' + entry.first, shelf, 5,
                   [filter = entry.second, rows = table.second](Shelf& own, int) {
                       tableOf(chooseMatches(own.index, {}, filter), rows);
                   });
    }
    addRow(name + "/ranks", shelf, 5, [](Shelf& own, int round) {
        const MatchSet set = chooseMatches(own.index, lastOfATeam(own, 5, round));
        teamStandings(set, leagueOf(set));
    });
    addRow(name + "/shots", shelf, 3, [](Shelf& own, int) { gatherShots(chooseMatches(own.index, {}), true, {}); });
    addRow(name + "/mapOfASeason", shelf, 3,
           [](Shelf& own, int round) { poolEvents(chooseMatches(own.index, lastOfATeam(own, 0, round))); });
    addRow(name + "/openAnotherMatch", shelf, 5, [](Shelf& own, int round) {
        own.index->open(own.index->matches()[std::size_t(round) % own.index->matches().size()]->setup.id);
    });
    addRow(name + "/table/lastFive", shelf, 3, [](Shelf& own, int round) {
        tableOf(chooseMatches(own.index, lastOfATeam(own, 5, round), {.firstMinute = 60}), SeasonRows::Players);
    });
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", QFile::encodeName(cache.path()));
    const QCoreApplication application(argc, argv);
    Shelf wyscout{wyscoutArchives};
    Shelf tracked{[&] {
        wyscout.index.reset();
        return trackedMatches();
    }};
    addRows("wyscout", wyscout);
    addRows("tracked", tracked);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
