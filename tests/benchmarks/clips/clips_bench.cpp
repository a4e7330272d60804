// Reels against ffmpeg, following players, and playlists across matches.
// RONDO_BENCH_VIDEO names a recording to use in place of the made one.
#include "document/playlists.h"
#include "document/workspace.h"
#include "library/sets/clips_in_library.h"
#include "media/clips/export_clips.h"
#include "media/clips/follow_players.h"
#include "media/pack/pack.h"
#include "media/video/capture_module.h"
#include "media/video/frame_reader.h"
#include "simulate/simulate.h"
#include "tests/benchmarks/video/bench_video.h"
#include "tests/support/video/filmed_pitch.h"

#include <benchmark/benchmark.h>

#include <QGuiApplication>
#include <QProcess>

#include <sys/resource.h>

using namespace rondo;

namespace {

/// Of this program and those that it starts.
double cpuSecondsOf(const std::function<void()>& work) {
    const auto used = [] {
        double seconds = 0;
        for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
            rusage usage{};
            getrusage(who, &usage);
            for (const timeval time : {usage.ru_utime, usage.ru_stime})
                seconds += double(time.tv_sec) + double(time.tv_usec) / 1e6;
        }
        return seconds;
    };
    const double before = used();
    work();
    return used() - before;
}

FrameIndexPtr recording() {
    return qEnvironmentVariableIsSet("RONDO_BENCH_VIDEO") ? indexVideo(qEnvironmentVariable("RONDO_BENCH_VIDEO"))
                                                          : benchVideo();
}

/// With tracking, and the recording as a calibrated camera from the kick-off on.
Match filmedMatch(Micros periodLength) {
    SimulationSettings settings;
    settings.periodLength = periodLength;
    Match match = simulateMatch(settings);
    match.videos = {{recording()->info.path, 0, recording()->duration(), {{{{1, 0}, 0}}}}};
    match.videos[0].camera = SharedCamera({{{0, {}, test::cameraAt({0, 0}, 1)}}});
    return match;
}

/// Argument: 0 for captions alone; 1 with lines, trails, numbers and moving drawings; 2 with every layer as well.
/// ffmpeg cuts the same two stretches of four seconds, with the same encoder and settings, and draws nothing.
void reel(benchmark::State& state) {
    const CountedPtr match = countMatch(filmedMatch(oneSecond * 60));
    const PeriodTracks& tracks = *match->tracks(1);
    const Micros length = std::min(4 * oneSecond, recording()->duration() * 2 / 5);
    const QTemporaryDir folder;
    Playlist playlist;
    QStringList inputs;
    for (const Micros begin : {oneSecond / 5, recording()->duration() / 2}) {
        Clip& clip = playlist.clips.emplace_back(Clip{{1, begin, begin + length}, "Shot · 9 Striker", "Look up early"});
        inputs << "-ss" << QString::number(toSeconds(begin)) << "-t" << QString::number(toSeconds(length)) << "-i"
               << recording()->info.path;
        if (state.range(0) == 0)
            continue;
        const Anchor player{fromPlace(tracks.placeAt(tracks.players[9], begin)), tracks.players[9].key};
        clip.layers = {Layer::Trails, Layer::Numbers, Layer::UnitLines, Layer::OffsideLine};
        if (state.range(0) == 2)
            clip.layers.insert({Layer::PitchControl, Layer::Hulls, Layer::PassingLanes});
        clip.setFreeze(
            {.time = begin,
             .hold = 0,
             .drawings = {{Drawing::Kind::Spotlight, Drawing::Surface::Grass, {player, {player.at + QPointF(2, 0)}}},
                          {Drawing::Kind::Zone, Drawing::Surface::Grass, {{{-20, -10}}, {{0, 10}}}},
                          {Drawing::Kind::Arrow, Drawing::Surface::Grass, {{{0, -15}}, {{20, 5}}}}},
             .stay = length});
    }
    double own = 0;
    for ([[maybe_unused]] auto iteration : state)
        own = cpuSecondsOf(
            [&] { exportClips(playlist, ClipMatches::only(match), {.sound = false}, folder.filePath("reel.mp4")); });
    const QSize size = probeVideo(folder.filePath("reel.mp4")).size;
    const double ffmpeg = cpuSecondsOf([&] {
        const QString options =
            "-v error -filter_complex concat=n=2,scale=%1:%2 -an -c:v libx264 -g 50 -preset veryfast -crf 21";
        if (QProcess::execute("ffmpeg", inputs << options.arg(size.width()).arg(size.height()).split(' ')
                                               << folder.filePath("ffmpeg.mp4")) != 0)
            state.SkipWithError("ffmpeg failed");
    });
    state.counters = {{"cpu_s", own}, {"ffmpeg_cpu_s", ffmpeg}, {"times_ffmpeg", own / ffmpeg}};
}

/// A link of four players, for four seconds.
void followInThePicture(benchmark::State& state) {
    Match match = filmedMatch(oneSecond * 60);
    match.videos[0].camera = {};
    Freeze freeze{.drawings = {{Drawing::Kind::Link}}, .stay = 4 * oneSecond};
    for (const double x : {0.2, 0.4, 0.6, 0.8})
        freeze.drawings[0].points.push_back({{x, 0.75}});
    double seconds = 0;
    for ([[maybe_unused]] auto iteration : state)
        seconds = cpuSecondsOf([&] { followPlayers(match, 1, freeze); });
    state.counters = {{"cpu_s", seconds}, {"times_real_time", toSeconds(freeze.stay) / seconds}};
}

/// From a clip to its first picture with nothing loaded ahead, in a full match with tracking.
void clipFromAnotherMatch(benchmark::State& state) {
    const QTemporaryDir folder;
    Match match = filmedMatch(oneSecond * 60 * 45);
    match.id = "bench";
    const QString project = folder.filePath("match.rondo");
    writeProject(project, match);
    const ClipMatches matches = clipMatchesIn(indexMatches({{{{"match", {project}}}}}));
    const Clip clip{.span = {1, oneSecond, 2 * oneSecond}, .match = match.id};
    loadCaptureModule(); // as the window does at a playlist's first clip
    double opening = 0;
    double decoding = 0;
    for ([[maybe_unused]] auto iteration : state) {
        CountedPtr opened;
        opening = cpuSecondsOf([&] { opened = matches.open(clip, {}); });
        decoding = cpuSecondsOf([&] { FrameReader(indexVideo(opened->videos[0])).read(25, {960, 540}); });
    }
    state.counters = {{"match_cpu_ms", 1000 * opening}, {"picture_cpu_ms", 1000 * decoding}};
}

/// Argument: the number of clips of a second, all over the recording, in a full match with tracking.
void packAPlaylist(benchmark::State& state) {
    const CountedPtr match = countMatch(filmedMatch(oneSecond * 60 * 45));
    Playlist playlist{"Packed"};
    for (std::int64_t clip = 0; clip < state.range(0); ++clip) {
        const Micros begin = (recording()->duration() - oneSecond) * clip / state.range(0);
        playlist.clips.push_back({{1, begin, begin + oneSecond}});
    }
    const QTemporaryDir folder;
    for ([[maybe_unused]] auto iteration : state)
        packPlaylist(playlist, ClipMatches::only(match), folder.filePath("packed"));
}

/// Argument: the number of clips. One is trimmed, which includes the write to disk.
void editAcrossMatches(benchmark::State& state) {
    Workspace workspace;
    Playlists& playlists = Playlists::of(workspace);
    const Clip clip{
        .span = {1, 0, oneSecond}, .title = "Pass · 9 Striker · Reds", .match = "m", .matchTitle = "Reds – Blues"};
    const PlaylistKey key = playlists.add({}, {"Passes", std::vector(std::size_t(state.range(0)), clip)}, true);
    for ([[maybe_unused]] auto iteration : state)
        playlists.edit(key, {}, [](Playlist& playlist) { playlist.clips[5].span.end += oneSecond; });
}

void oneRun(benchmark::internal::Benchmark* run) {
    run->Iterations(1)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
}

} // namespace

BENCHMARK(reel)->ArgName("overlays")->DenseRange(0, 2)->Apply(oneRun);
BENCHMARK(followInThePicture)->Apply(oneRun);
BENCHMARK(clipFromAnotherMatch)->Apply(oneRun);
BENCHMARK(packAPlaylist)->ArgName("clips")->Arg(1)->Arg(10)->Arg(100)->Apply(oneRun);
BENCHMARK(editAcrossMatches)->ArgName("clips")->Arg(100)->Arg(1100)->Iterations(20)->Unit(benchmark::kMillisecond);

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(name, home.path().toLocal8Bit());
    const QGuiApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
