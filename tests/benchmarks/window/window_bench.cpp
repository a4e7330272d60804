// The real window at 1920x1080, painted in software, with a full simulated match at 25 Hz and 5,000 events.
// `p95_ms` is the 95th percentile of a frame; `stall_ms` the longest time for which the UI thread did not answer.
// On a busy machine, set RONDO_BENCH_THREAD_TIME to have both count only that thread's processor time.
#include "base/random.h"
#include "detect/detector.h"
#include "io/project/project_file.h"
#include "match/identity.h"
#include "match/live_clock.h"
#include "media/sync/attach.h"
#include "simulate/simulate.h"
#include "tests/benchmarks/video/bench_video.h"
#include "tests/benchmarks/window/desk.h"
#include "ui/label/labeller.h"
#include "ui/match/timeline/timeline.h"
#include "ui/media/video/video_pane.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>
#include <QPainter>
#include <QTableView>
#include <QTemporaryDir>
#include <QThread>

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

/// Plays 1080p video for four seconds. `cores` is the processor time over that.
void playCameras(benchmark::State& state, bool sideBySide) {
    Match match = matchFromVideos({benchVideo()->info.path});
    match.videos.push_back(match.videos.front());
    match.videos.back().angle = 1;
    Desk desk;
    desk.workspace.setMatch(std::move(match));
    desk.window.showPage(Page::Label);
    desk.settle();
    for (VideoPane* pane : desk.window.findChildren<VideoPane*>())
        pane->setSideBySide(sideBySide);
    constexpr int seconds = 4;
    for ([[maybe_unused]] auto round : state) {
        const std::clock_t before = std::clock();
        desk.workspace.playhead().play();
        desk.workspace.jobs().start(
            {}, &desk.window, [](const Progress&) { QThread::sleep(seconds); }, [] {});
        state.counters["stall_ms"] = desk.settle();
        state.counters["cores"] = double(std::clock() - before) / CLOCKS_PER_SEC / seconds;
    }
}

/// A press of a code, with its write to the disk, while the clock runs in a live match that has `tags` already.
void tagLive(benchmark::State& state, int tags) {
    constexpr Micros played = oneSecond * 60 * 40;
    Match match = makeLiveMatch();
    startClock(match, timeOfDay() - played);
    makeRoomOnClock(match, timeOfDay());
    for (int tag = 0; tag < tags; ++tag)
        match.events.push_back({.id = tag + 1, .at = {1, played * tag / tags}, .type = EventType::Pass});
    assignIds(match);
    const QTemporaryDir folder;
    writeProject(folder.filePath("live.rondo"), match);
    Desk desk;
    emit desk.workspace.openRequested({folder.filePath("live.rondo")});
    desk.settle();
    desk.window.showPage(Page::Label);
    desk.settle();
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        const double start = nowMs();
        desk.window.findChild<Labeller*>()->press({.type = EventType::Foul});
        QApplication::processEvents(); // the views catch up
        QApplication::processEvents(); // and are painted
        times.push_back(nowMs() - start);
        desk.workspace.document().undoStack().undo();
        desk.settle();
    }
    reportStalls(state, std::move(times));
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
    add("cameras/one", 1, playCameras, false);
    add("cameras/two", 1, playCameras, true);
    for (const int tags : {50, 1500, 15'000})
        add(QString("tagLive/%1").arg(tags), 20, tagLive, tags);
    addFeatures();
    for (const Page page : {Page::Library, Page::Analysis, Page::Shots})
        add("library/" + pageTitle(page), 1, showLibrary, page);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    closeFeatures();
}
