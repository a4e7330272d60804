#include "media/video/frame_index.h"

#include "base/error.h"
#include "base/fingerprint.h"
#include "base/tr.h"
#include "media/video/packet_times.h"

namespace rondo {
namespace {

constexpr Micros timestampRounding = 500;

Micros startOf(const AVStream& stream) {
    return stream.start_time == AV_NOPTS_VALUE ? 0 : toMicros(stream.start_time, stream);
}

/// Adds frames that all come after those which the index has.
void addPackets(FrameIndex& index, const PacketTimes& packets, const Container& container) {
    if (!std::ranges::is_sorted(packets.keyframes))
        throw Error::inFile(index.info.path, Tr::tr("the video's clock jumps back, as in recordings that were joined. "
                                                    "Rewrite it with: ffmpeg -i FILE -c copy joined.mp4"));
    const auto known = std::ssize(index.times);
    for (const Micros time : packets.frames)
        index.times.push_back(time - index.origin);
    std::sort(index.times.begin() + known, index.times.end());
    index.times.erase(std::unique(index.times.begin() + known, index.times.end()), index.times.end());

    const Micros start = index.origin - index.leadIn;
    const QList<qint64>& seekTimes = index.seeksAnywhere ? packets.keyframesDecoded : packets.keyframes;
    for (qsizetype key = 0; key < seekTimes.size(); ++key)
        index.keyframes.push_back({index.frameAt(packets.keyframes[key] - index.origin), seekTimes[key] - start,
                                   packets.keyframePositions[key], packets.keyframeDigests[key]});
    index.jumps = container.jumps();
}

FrameIndexPtr indexContainer(Container container, int turn, const Progress& progress) {
    auto index = std::make_shared<FrameIndex>();
    index->info = container.info();
    index->info.rotation = (index->info.rotation + turn / 90 * 90 % 360 + 360) % 360;
    if (turn / 90 % 2 != 0)
        index->info.size.transpose();
    const QString& path = index->info.path;
    index->canGrow = container.canGrow();
    index->info.fingerprint = index->canGrow ? fingerprintOf(path) : QString();
    index->bytes = index->canGrow ? sizeInFingerprint(index->info.fingerprint) : 0;
    index->declaredCount = container.pictures().nb_frames;
    index->seeksAnywhere = container.isByteStream();
    index->decodeTimesOnly = container.is("avi");
    const Micros start = startOf(container.pictures());
    const bool defeatsCapture = container.defeatsCapture();
    const VideoInfo& info = index->info;
    const AVCodecParameters& coded = *container.pictures().codecpar;
    index->hasPlainPlanes = coded.format == AV_PIX_FMT_YUV420P && coded.color_range != AVCOL_RANGE_JPEG &&
                            !index->decodeTimesOnly && info.firstField == FirstField::None &&
                            info.transfer == Transfer::Ordinary && !info.hasWideGamut &&
                            info.matrix != ColourMatrix::Bt2020;
    const PacketTimes packets = cachedPacketTimes(container, progress);
    if (packets.frames.empty())
        throw Error::inFile(path, Tr::tr("the file holds no moving pictures"));
    index->origin = *std::ranges::min_element(packets.frames);
    index->leadIn = index->origin - start;
    addPackets(*index, packets, container);
    index->defeatsCapture = defeatsCapture || !index->jumps.empty();
    index->info.duration = index->duration();
    return index;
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
    return indexContainer(Container(path), 0, progress);
}

FrameIndexPtr indexVideo(const VideoSource& video, const Progress& progress) {
    if (const QString cause = whyUnusable(video); !cause.isEmpty())
        throw Error(cause);
    return indexContainer(Container(video.path, video.continuedIn), video.turn, progress);
}

FrameIndexPtr indexMore(const FrameIndex& known, bool isGrowing, const Progress& progress) {
    const QString& path = known.info.path;
    auto index = std::make_shared<FrameIndex>(known);
    index->info.fingerprint = fingerprintOf(path);
    index->bytes = sizeInFingerprint(index->info.fingerprint);
    index->isGrowing = isGrowing;
    index->defeatsCapture = true;
    // The last keyframe may have been half written, so reading goes on from the one before.
    const std::size_t resumed = known.keyframes.size() - std::min<std::size_t>(2, known.keyframes.size());
    index->times.resize(known.keyframes[resumed].frame);
    index->keyframes.resize(resumed);

    Container container(known);
    // A recorder may rewrite the header as it ends, so only a file that was not seen to grow must begin as it did.
    const bool isSame = index->bytes >= known.bytes && (known.isGrowing || holdsContent(path, known.info.fingerprint));
    const AVPacket* keyframe = isSame ? container.seekToKeyframe(known, resumed) : nullptr;
    if (!keyframe)
        throw Error::inFile(path, Tr::tr("the file has been replaced"));
    addPackets(*index, scanPackets(container, keyframe, progress), container);
    if (isGrowing) {
        // Frames that are shown before the latest ones may be yet to come, and a decoder holds as many back.
        const std::size_t unsure = 3 + std::size_t(container.pictures().codecpar->video_delay);
        const std::size_t sure = index->frameCount() - std::min(unsure, index->frameCount() - 1);
        index->times.resize(sure);
        std::erase_if(index->keyframes, [&](const FrameIndex::Keyframe& key) { return key.frame >= sure; });
    }
    index->info.duration = index->duration();
    return index;
}

} // namespace rondo
