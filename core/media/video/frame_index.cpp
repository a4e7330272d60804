#include "media/video/frame_index.h"

#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"
#include "media/video/container.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace rondo {
namespace {

constexpr Micros timestampRounding = 500;
constexpr qint64 smallestCachedVideo = 32 << 20; // bytes; a smaller one is scanned in a few milliseconds

/// Timestamps on the container's clock, in the order of decoding.
struct PacketTimes {
    QList<qint64> frames;
    QList<qint64> keyframes;
    QList<qint64> keyframesDecoded;
    bool decodeTimesOnly = false;
};

PacketTimes scanPackets(Container& container, const Progress& progress) {
    container.readOnlyTimestamps();
    const AVStream& stream = container.pictures();
    const double bytes = double(std::max<std::int64_t>(1, avio_size(container.format().pb)));

    PacketTimes found{.decodeTimesOnly = QByteArray(container.format().iformat->name) == "avi"};
    std::optional<Micros> firstKeyframe;
    while (const AVPacket* packet = container.nextPacket(stream)) {
        if (found.frames.size() % 256 == 0)
            progress.report(std::clamp(double(packet->pos) / bytes, 0.0, 1.0));
        const std::int64_t ticks = found.decodeTimesOnly ? packet->dts : packet->pts;
        const bool cutOff = (packet->flags & AV_PKT_FLAG_CORRUPT) && avio_feof(container.format().pb);
        if (ticks == AV_NOPTS_VALUE || cutOff)
            continue;
        const Micros time = toMicros(ticks, stream);
        const bool isKeyframe = packet->flags & AV_PKT_FLAG_KEY;
        if (isKeyframe && !firstKeyframe)
            firstKeyframe = time;
        if (!firstKeyframe || time < *firstKeyframe || (packet->flags & AV_PKT_FLAG_DISCARD))
            continue;
        found.frames << time;
        if (isKeyframe) {
            found.keyframes << time;
            found.keyframesDecoded << (packet->dts == AV_NOPTS_VALUE ? time : toMicros(packet->dts, stream));
        }
    }
    return found;
}

QString cachePathOf(const QFileInfo& video) {
    const QString identity =
        QString("1 %1 %2 ").arg(video.size()).arg(video.lastModified().toMSecsSinceEpoch()) + video.absoluteFilePath();
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/frame-times/" +
           QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex();
}

PacketTimes cachedPacketTimes(Container& container, const QFileInfo& video, const Progress& progress) {
    if (video.size() < smallestCachedVideo)
        return scanPackets(container, progress);
    const QString path = cachePathOf(video);
    PacketTimes times;
    if (QFile file(path); file.open(QIODevice::ReadOnly)) {
        QDataStream stored(qUncompress(file.readAll()));
        stored >> times.frames >> times.keyframes >> times.keyframesDecoded >> times.decodeTimesOnly;
        if (stored.status() == QDataStream::Ok)
            return times;
    }
    times = scanPackets(container, progress);
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << times.frames << times.keyframes << times.keyframesDecoded << times.decodeTimesOnly;
    try {
        QDir().mkpath(QFileInfo(path).path());
        writeFile(path, qCompress(bytes, 1));
    } catch (const Error&) {
        // Without the cache the next opening scans again.
    }
    return times;
}

} // namespace

std::size_t FrameIndex::frameAt(Micros time) const {
    const auto after = std::ranges::upper_bound(times, time + timestampRounding);
    return std::size_t(std::max<std::ptrdiff_t>(after - times.begin() - 1, 0));
}

std::size_t FrameIndex::existingFrameAt(Micros time) const {
    if (time > duration())
        throw Error::inFile(info.path, Tr::tr("the video ends after %1 seconds").arg(toSeconds(duration())));
    return frameAt(time);
}

Micros FrameIndex::duration() const {
    return times.back() + (times.size() > 1 ? times.back() - times[times.size() - 2] : fromSeconds(1 / info.rate));
}

FrameIndexPtr indexVideo(const QString& path, const Progress& progress) {
    Container container(path);
    auto index = std::make_shared<FrameIndex>();
    index->info = container.info();
    const AVStream& stream = container.pictures();
    const Micros start = stream.start_time == AV_NOPTS_VALUE ? 0 : toMicros(stream.start_time, stream);
    index->declaredCount = stream.nb_frames;
    const PacketTimes packets = cachedPacketTimes(container, QFileInfo(path), progress);
    if (packets.frames.empty())
        throw Error::inFile(path, Tr::tr("the file holds no moving pictures"));
    if (!std::ranges::is_sorted(packets.keyframes))
        throw Error::inFile(path, Tr::tr("the video's clock jumps back, as in recordings that were joined. Rewrite it "
                                         "with: ffmpeg -i FILE -c copy joined.mp4"));

    index->origin = *std::ranges::min_element(packets.frames);
    for (const Micros time : packets.frames)
        index->times.push_back(time - index->origin);
    std::ranges::sort(index->times);
    index->times.erase(std::unique(index->times.begin(), index->times.end()), index->times.end());

    index->leadIn = index->origin - start;
    index->decodeTimesOnly = packets.decodeTimesOnly;
    index->seeksAnywhere = container.format().iformat->flags & AVFMT_TS_DISCONT;
    const QList<qint64>& seekTimes = index->seeksAnywhere ? packets.keyframesDecoded : packets.keyframes;
    for (qsizetype key = 0; key < seekTimes.size(); ++key)
        index->keyframes.push_back({index->frameAt(packets.keyframes[key] - index->origin), seekTimes[key] - start});
    index->info.duration = index->duration();
    return index;
}

FrameIndexPtr indexVideo(const VideoSource& video, const Progress& progress) {
    if (const QString cause = whyUnusable(video); !cause.isEmpty())
        throw Error(cause);
    return indexVideo(video.path, progress);
}

} // namespace rondo
