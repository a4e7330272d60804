// Stepping and playback on 1080p H.264 with keyframes 10 s apart, against OpenCV's own seek-and-read.
#include "media/camera/calibrate.h"
#include "media/camera/find_people.h"
#include "media/camera/follow.h"
#include "media/video/frame_feed.h"
#include "tests/benchmarks/video/bench_video.h"
#include "tests/support/video/filmed_pitch.h"
#include "tests/support/video/numbered_video.h"

#include <benchmark/benchmark.h>
#include <opencv2/videoio.hpp>

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <chrono>
#include <ctime>
#include <numeric>

using namespace rondo;

namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

/// The mean cost of a step back by OpenCV alone, spread over one group of pictures.
double seekAndReadMs() {
    static const double mean = [] {
        cv::VideoCapture capture(benchVideo()->info.path.toStdString(), cv::CAP_FFMPEG);
        cv::Mat picture;
        constexpr int samples = 5;
        const auto stepBack = [&] {
            for (int sample = 0; sample < samples; ++sample) {
                capture.set(cv::CAP_PROP_POS_FRAMES, 490 - sample * 250.0 / samples);
                capture.read(picture);
            }
        };
        return millisecondsOf(stepBack) / samples;
    }();
    return mean;
}

/// Arguments: direction, the picture's width, and milliseconds between presses (0: as fast as frames come).
void stepThrough(benchmark::State& state) {
    const int way = int(state.range(0));
    const double baseline = seekAndReadMs();
    std::vector<double> waits;
    qint64 mostBytes = 0;
    double slowestCall = 0;
    for ([[maybe_unused]] auto iteration : state) {
        FrameFeed feed(benchVideo());
        feed.setWidthNeeded(int(state.range(1)));
        int frame = way > 0 ? 125 : 375;
        feed.want(std::size_t(frame));
        feed.waitForWanted();
        for (int step = 0; step < 250; ++step) {
            std::this_thread::sleep_for(std::chrono::milliseconds(state.range(2)));
            frame += way;
            QImage picture;
            const double call = millisecondsOf([&] { feed.want(std::size_t(frame)); });
            waits.push_back(call + millisecondsOf([&] { picture = feed.waitForWanted().image; }));
            if (test::numberOn(picture) != frame)
                return state.SkipWithError("wrong frame");
            slowestCall = std::max(slowestCall, call);
            mostBytes = std::max(mostBytes, feed.cachedBytes());
        }
    }
    std::ranges::sort(waits);
    const double mean = std::accumulate(waits.begin(), waits.end(), 0.0) / double(waits.size());
    state.counters = {{"mean_ms", mean},
                      {"p95_ms", waits[waits.size() * 95 / 100]},
                      {"max_ms", waits.back()},
                      {"ui_call_max_ms", slowestCall},
                      {"cache_MB", double(mostBytes) / 1e6}};
    if (way < 0)
        state.counters.insert({{"opencv_ms", baseline}, {"times_opencv", baseline / mean}});
}

/// Argument: the picture's width. Every frame is decoded and made ready to draw.
void playThrough(benchmark::State& state) {
    benchVideo();
    for ([[maybe_unused]] auto iteration : state) {
        FrameFeed feed(benchVideo());
        feed.setWidthNeeded(int(state.range(0)));
        for (std::size_t frame = 0; frame < benchFrames; ++frame) {
            feed.want(frame, true);
            feed.waitForWanted();
        }
    }
    state.counters["times_real_time"] = {toSeconds(benchVideo()->duration()),
                                         benchmark::Counter::kIsIterationInvariantRate};
}

/// Drags the playhead to and fro for three seconds, asking as a window does at each of its frames.
void scrubThrough(benchmark::State& state) {
    std::vector<double> calls;
    std::set<std::size_t> pictures;
    for ([[maybe_unused]] auto iteration : state) {
        FrameFeed feed(benchVideo());
        feed.setWidthNeeded(960);
        for (int tick = 0; tick < 180; ++tick) {
            calls.push_back(millisecondsOf([&] {
                feed.want(std::size_t(std::abs(tick - 90) * benchFrames / 91));
                pictures.insert(feed.shown().frame);
            }));
            std::this_thread::sleep_for(std::chrono::milliseconds(16));
        }
    }
    state.counters = {{"ui_call_max_ms", std::ranges::max(calls)}, {"pictures", double(pictures.size())}};
}

/// Processor seconds, on all threads.
double cpuSecondsOf(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return double(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Follows a camera that pans and zooms through 4 s of 1080p, against only decoding that.
void followCamera(benchmark::State& state) {
    constexpr int frames = 100;
    const auto poseAt = [](int frame) { return test::cameraAt({-30 + 0.4 * frame, 0}, 1.1 + 0.003 * frame); };
    const QTemporaryDir folder;
    const FrameIndexPtr index = indexVideo(test::writeVideo(folder.filePath("pan.mp4"), frames, [&](int frame) {
        return test::filmPitch(poseAt(frame), {1920, 1080});
    }));
    const double decoding = cpuSecondsOf([&] {
        FrameReader reader(index);
        for (std::size_t frame = 0; frame < frames; ++frame)
            reader.read(frame);
    });
    double following = 0;
    for ([[maybe_unused]] auto iteration : state) {
        CameraFollower follower(index, {{0, test::marksSeenBy(poseAt(0))}}, {}, 0);
        following = cpuSecondsOf([&] { follower.followTo(index->duration()); });
        if (!follower.path().at(index->times.back()))
            return state.SkipWithError("the camera was lost");
    }
    state.counters = {{"cpu_per_second", following / toSeconds(index->duration())},
                      {"times_playing", following / decoding}};
}

/// Fits the marks and settles the lines in a picture of 1080p.
void calibrateFrame(benchmark::State& state) {
    const CameraPose pose = test::cameraAt({-30, 0}, 1.1);
    const QImage picture = test::filmPitch(pose, {1920, 1080});
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(calibrate(test::marksSeenBy(pose), {}, picture));
}

/// Argument: 0 for interlaced, 1 for HDR and 2 for an unfinished file. Each is 1080p made ready to draw at 960 pixels,
/// against the same pictures in a plain file.
void playAnyCamera(benchmark::State& state) {
    const std::array<QString, 3> kinds{"-vf setfield=tff -flags +ilme+ildct",
                                       "-pix_fmt yuv420p10le -color_primaries bt2020 -color_trc arib-std-b67",
                                       "-movflags frag_keyframe+empty_moov"};
    const QTemporaryDir folder;
    const auto cpuOfPlaying = [&](const QString& options) {
        test::runFfmpeg({benchVideo()->info.path}, "-frames:v 40 -preset ultrafast " + options,
                        folder.filePath("a.mp4"));
        FrameReader reader(indexVideo(folder.filePath("a.mp4")));
        return cpuSecondsOf([&] {
            for (std::size_t frame = 0; frame < reader.index().frameCount(); ++frame)
                reader.read(frame, {960, 540});
        });
    };
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = cpuOfPlaying(kinds.at(std::size_t(state.range(0))));
        state.counters = {{"cpu_ms_a_frame", seconds * 25}, {"times_plain", seconds / cpuOfPlaying("-an")}};
    }
}

/// Looks for the players in a picture of 1080p.
void findPlayers(benchmark::State& state) {
    const CameraPose pose = test::cameraAt({-30, 0}, 1.1);
    const QImage picture = test::filmPitch(pose, {1920, 1080});
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(findPeople(picture, CameraView(pose, {}, picture.rect())));
}

/// Argument: the minutes recorded so far. Takes in the last seconds of a recording that grows, against reading it all.
void followRecording(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString minute = test::NumberedVideo{1500}.writeTo(folder.filePath("minute.mp4"));
    const QString path = folder.filePath("live.ts");
    QProcess::execute("ffmpeg", {"-v", "error", "-stream_loop", QString::number(state.range(0) - 1), "-i", minute, "-c",
                                 "copy", path});
    QFile file(path);
    constexpr qint64 late = 188 * 100; // bytes: whole packets
    if (!file.open(QIODevice::ReadWrite) || !file.seek(file.size() - late))
        return state.SkipWithError("ffmpeg failed");
    const QByteArray rest = file.readAll();
    file.resize(file.size() - late);
    FrameIndexPtr index;
    state.counters["whole_cpu_ms"] = 1000 * cpuSecondsOf([&] { index = indexVideo(path); });
    file.write(rest);
    file.close();
    for ([[maybe_unused]] auto iteration : state)
        if (indexMore(*index, false)->frameCount() <= index->frameCount())
            return state.SkipWithError("it has not grown");
}

void once(benchmark::internal::Benchmark* run) {
    run->Iterations(1)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
}

} // namespace

BENCHMARK(stepThrough)
    ->ArgNames({"way", "width", "pause"})
    ->ArgsProduct({{1, -1}, {960, 1920}, {0}})
    ->Args({-1, 960, 33})
    ->Apply(once);
BENCHMARK(scrubThrough)->Apply(once);
BENCHMARK(playThrough)->ArgName("width")->Arg(960)->Arg(1920)->Apply(once);
BENCHMARK(playAnyCamera)->ArgName("kind")->DenseRange(0, 2)->Apply(once);
BENCHMARK(followCamera)->Apply(once);
BENCHMARK(followRecording)->ArgName("minutes")->Arg(3)->Arg(90)->Arg(900)->Apply(once);
BENCHMARK(findPlayers)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
BENCHMARK(calibrateFrame)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();

int main(int argc, char** argv) {
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", QFile::encodeName(cache.path()));
    const QCoreApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
