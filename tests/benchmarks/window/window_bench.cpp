// The real window at 1920x1080, painted in software, with a full simulated match at 25 Hz and 5,000 events.
// `p95_ms` is the 95th percentile of a frame; `stall_ms` the longest time for which the UI thread did not answer.
// On a busy machine, set RONDO_BENCH_THREAD_TIME to have both count only that thread's processor time.
#include "base/random.h"
#include "detect/detector.h"
#include "simulate/simulate.h"
#include "tests/benchmarks/window/desk.h"
#include "ui/label/labeller.h"
#include "ui/match/timeline/timeline.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>
#include <QPainter>
#include <QTableView>
#include <QTemporaryDir>

namespace {

using namespace rondo;
using namespace rondo::bench;

using Step = std::function<void(Desk&, int frame)>;

void frames(benchmark::State& state, Page page, const Step& step) {
    Desk desk;
    desk.open(page);
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        const double start = nowMs();
        step(desk, int(times.size()));
        QApplication::processEvents(); // the views catch up
        QApplication::processEvents(); // and are painted
        times.push_back(nowMs() - start);
    }
    reportStalls(state, std::move(times));
}

void play(Desk& desk, int /*frame*/) {
    desk.workspace.playhead().jump(oneSecond / 60);
}

void scrub(Desk& desk, int frame) {
    desk.workspace.playhead().seek({1 + frame % 2, fromSeconds(Random(frame).uniform(0, 2700))});
}

void zoom(Desk& desk, int frame) {
    desk.window.findChild<Timeline*>()->zoom(frame / 25 % 2 == 0 ? 1.4 : 1 / 1.4);
}

void filter(Desk& desk, int frame) {
    desk.workspace.setFilter(frame % 3 == 0   ? Filter{.types = {EventType::Pass}}
                             : frame % 3 == 1 ? Filter{.team = Team::Away}
                                              : Filter());
}

/// With its write to the disk.
void edit(Desk& desk, int frame) {
    if (frame % 2 == 1)
        return desk.workspace.document().undoStack().undo();
    desk.workspace.edit("edit", [](Match& match) {
        match.events.push_back({.at = {1, oneSecond}, .type = EventType::Foul});
    });
}

/// A press of a code, and its undo, among 50,000 events. `views_ms` is the time in which the timeline, the
/// list and the panels catch up and are painted.
void tagAmongMany(benchmark::State& state, Page page) {
    Match match = simulateMatch({});
    for (std::size_t index = 0; match.events.size() < 50'000; ++index)
        match.events.push_back(
            {.at = match.events[index].at + oneSecond / 7,
             .type = match.events[index].type == EventType::Shot ? EventType::Touch : match.events[index].type,
             .team = match.events[index].team,
             .player = match.events[index].player});
    match.tracking.reset();
    Desk desk;
    desk.workspace.setMatch(std::move(match));
    desk.window.showPage(page);
    desk.workspace.playhead().seek({2, 2000 * oneSecond});
    desk.settle();
    double views = 0;
    int frame = 0;
    for ([[maybe_unused]] auto round : state) {
        if (frame++ % 2 == 0)
            desk.window.findChild<Labeller*>()->press({.type = EventType::Foul});
        else
            desk.workspace.document().undoStack().undo();
        views -= nowMs();
        QApplication::processEvents();
        QApplication::processEvents();
        views += nowMs();
    }
    state.counters["views_ms"] = views / frame;
}

/// The baseline of the frames: Qt's raster engine copying one picture of the window's size.
void copyOnePicture(benchmark::State& state) {
    QImage from(1920, 1080, QImage::Format_RGB32);
    from.fill(Qt::darkGreen);
    QImage to = from.copy();
    for ([[maybe_unused]] auto round : state)
        QPainter(&to).drawImage(0, 0, from);
}

void firstWindow(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state)
        const Desk desk;
}

void reopen(benchmark::State& state) {
    state.counters["file_MB"] = double(QFileInfo(projectPath()).size()) / 1e6;
    Desk desk;
    for ([[maybe_unused]] auto round : state) {
        state.counters["stall_ms"] = std::max<double>(state.counters["stall_ms"], desk.open());
        desk.workspace.closeMatch();
    }
}

void firstShow(benchmark::State& state, Page page) {
    Desk desk;
    desk.open();
    for ([[maybe_unused]] auto round : state) {
        QTimer::singleShot(0, &desk.window, [&] { desk.window.showPage(page); });
        state.counters["stall_ms"] = desk.settle();
    }
}

void playWhileTraining(benchmark::State& state) {
    Desk desk;
    desk.open();
    desk.workspace.playhead().play();
    const auto train = [match = desk.workspace.snapshot()](const Progress& progress) {
        Detector::train({requireGold(match, "match")}, {}, progress);
    };
    for ([[maybe_unused]] auto round : state) {
        desk.workspace.jobs().start({.title = "Training"}, &desk.window, train, [] {});
        state.counters["stall_ms"] = desk.settle();
    }
}

/// From the start of the window until `page` shows all of Wyscout's 1,255 matches, which were indexed before.
void showLibrary(benchmark::State& state, Page page) {
    const QString folder = qEnvironmentVariable("RONDO_WYSCOUT");
    if (!QFileInfo(folder).isDir())
        return state.SkipWithError("set RONDO_WYSCOUT to the folder of Wyscout's archives");
    std::optional<Desk> desk(std::in_place);
    emit desk->workspace.openRequested({folder});
    for (int step = 0; step < 3; ++step)
        desk->settle();
    desk.reset();
    for ([[maybe_unused]] auto round : state) {
        desk.emplace().window.showPage(page);
        state.counters["stall_ms"] = std::max({desk->settle(), desk->settle(), desk->settle()});
    }
    for (const QTableView* table : desk->window.findChildren<QTableView*>())
        if (table->isVisible())
            state.counters["rows"] = std::max<double>(state.counters["rows"], table->model()->rowCount());
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(name, QFile::encodeName(home.path()));
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("rondo");
    QLoggingCategory::setFilterRules("default.warning=false"); // about what the offscreen platform lacks
    applyChosenTheme();

    add("firstWindow", 1, firstWindow);
    add("reopen", 5, reopen);
    add("copyOnePicture", 300, copyOnePicture);
    const std::pair<const char*, Step> steps[] = {
        {"play", play}, {"scrub", scrub}, {"zoom", zoom}, {"filter", filter}, {"edit", edit}};
    for (const auto& [name, step] : steps)
        for (const Page page : {Page::Match, Page::Label})
            add(QString("%1/%2").arg(name, pageTitle(page)), 100, frames, page, step);
    for (const Page page : {Page::Match, Page::Label})
        add("tagAmongMany/" + pageTitle(page), 40, tagAmongMany, page);
    for (const Page page : {Page::Analysis, Page::Shots, Page::Report, Page::Models})
        add("firstShow/" + pageTitle(page), 1, firstShow, page);
    add("playWhileTraining", 1, playWhileTraining);
    addFeatures();
    for (const Page page : {Page::Library, Page::Analysis, Page::Shots})
        add("library/" + pageTitle(page), 1, showLibrary, page);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    closeFeatures();
}
