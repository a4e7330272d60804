#include "simulate/demo/demo_video.h"

#include "base/error.h"
#include "base/fingerprint.h"
#include "base/tr.h"
#include "match/pitch_markings.h"
#include "media/camera/follow.h"
#include "media/video/mp4_writer.h"
#include "simulate/demo/stadium_camera.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QThread>

namespace rondo {
namespace {

constexpr int demoRate = 25;
constexpr Micros demoFrame = oneSecond / demoRate;
/// Before each period, so that there is a kick-off to find.
constexpr Micros lineUp = 2 * oneSecond;

VideoSource plannedVideo(const Match& match, const QString& path) {
    if (!match.tracking)
        throw Error(Tr::tr("A video can be rendered only from tracking data."));
    VideoSource video{.path = QFileInfo(path).absoluteFilePath()};
    for (const PeriodTracks& tracks : match.tracking->periods) {
        video.sync.add({tracks.span().start(), video.duration + lineUp});
        video.duration += lineUp + (tracks.span().duration() + demoFrame - 1) / demoFrame * demoFrame;
    }
    return video;
}

Moment momentFilmedAt(const VideoSource& video, Micros time) {
    return *video.sync.toMatch(time + lineUp) - lineUp;
}

/// The true path of the camera, and a calibration by the landmarks in its first frame.
SharedCamera filmingCamera(const Match& match, const VideoSource& video) {
    const StadiumCamera stadium(match);
    std::vector<CameraPath::Key> frames;
    for (Micros time = 0; time < video.duration; time += demoFrame) {
        const Moment moment = momentFilmedAt(video, time);
        frames.push_back({time, stadium.poseAt(*match.tracks(moment.period), moment.time), time > 0});
    }
    Calibration first{.pose = frames.front().pose};
    const QSizeF reach = QSizeF(StadiumCamera::pictureSize).scaled(0.5, 0.5, Qt::KeepAspectRatio);
    for (const Landmark& landmark : landmarksOf(match.pitch))
        if (const QPointF seen = first.pose.toPicture(landmark.place);
            std::abs(seen.x()) < reach.width() && std::abs(seen.y()) < reach.height())
            first.marks.push_back({seen, landmark.place});
    return SharedCamera({{first}, true, pathThrough(frames, StadiumCamera::pictureSize)});
}

std::vector<Sample> thudOfKick() {
    std::vector<Sample> samples(sampleRate / 10);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double seconds = double(index) / sampleRate;
        const auto level = std::int16_t(9000 * std::exp(-55 * seconds) * std::sin(1100 * seconds * (1 - 3 * seconds)));
        samples[index] = {level, level};
    }
    return samples;
}

void writeKickSounds(const Match& match, const VideoSource& video, Mp4Writer& writer, const Progress& progress) {
    const std::vector<Sample> thud = thudOfKick();
    const std::vector<Sample> silence(sampleRate);
    std::int64_t written = 0;
    const auto stayQuietUntil = [&](Micros time) {
        while (written < sampleAt(time)) {
            progress.checkpoint();
            const std::int64_t count = std::min<std::int64_t>(sampleRate, sampleAt(time) - written);
            writer.addSound(std::span(silence).first(std::size_t(count)));
            written += count;
        }
    };
    for (const Event& event : match.events) {
        const bool isKick =
            event.type == EventType::Pass || event.type == EventType::Shot || event.type == EventType::Clearance;
        const Micros time = video.sync.toVideo(event.at).value_or(-1);
        if (!isKick || sampleAt(time) < written || sampleAt(video.duration - time) < std::ssize(thud))
            continue;
        stayQuietUntil(time);
        writer.addSound(thud);
        written += std::ssize(thud);
    }
    stayQuietUntil(video.duration);
}

} // namespace

VideoSource renderDemoVideo(const Match& match, Draft& file, const Progress& progress) {
    VideoSource video = plannedVideo(match, file.path());
    Mp4Writer writer(file, {.size = StadiumCamera::pictureSize, .rate = demoRate, .quick = true}, progress);
    writeKickSounds(match, video, writer, progress);
    const auto film = [&, camera = StadiumCamera(match)](std::int64_t frame) mutable -> const YuvPicture& {
        const Moment moment = momentFilmedAt(video, frame * demoFrame);
        return camera.filmForEncoder(*match.tracks(moment.period), moment.time);
    };
    // Each core gets a copy of the camera.
    writer.addAllPictures(video.duration / demoFrame, {std::size_t(QThread::idealThreadCount()), film}, progress);
    writer.finish();
    video.camera = filmingCamera(match, video);
    video.fingerprint = fingerprintOf(file.location());
    return video;
}

VideoSource storedDemoVideo(const Match& match, const Progress& progress) {
    VideoSource video = plannedVideo(match, {});
    QCryptographicHash identity(QCryptographicHash::Sha1);
    for (const PeriodTracks& tracks : match.tracking->periods)
        identity.addData(QByteArrayView(reinterpret_cast<const char*>(tracks.ball.x.data()),
                                        qsizetype(tracks.ball.x.size() * sizeof(float))));
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    folder.mkpath(".");
    video.path = folder.absoluteFilePath("demo-" + identity.result().toHex().left(8) + ".mp4");
    if (QFile::exists(video.path)) {
        video.camera = filmingCamera(match, video);
    } else {
        Draft file(video.path);
        video = renderDemoVideo(match, file, progress);
        file.publish();
    }
    video.fingerprint = fingerprintOf(video.path);
    return video;
}

} // namespace rondo
