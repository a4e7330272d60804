#include "media/video/packet_times.h"

#include "base/cache.h"
#include "base/error.h"
#include "base/fingerprint.h"

#include <QDataStream>
#include <QDateTime>
#include <QFileInfo>

namespace rondo {
namespace {

constexpr qint64 smallestCachedVideo = 32 << 20; // bytes; a smaller one is scanned in a few milliseconds

/// Whether a stream's clock was set anew between two packets. A leap forwards is taken for a gap in the recording,
/// unless the clock has jumped before or it is a leap of hours, which is what libav makes of a long jump back.
bool isClockJump(Micros step, bool hasJumped) {
    return step < 0 || step > (hasJumped ? oneSecond : 6 * oneSecond * 3600);
}

/// Where to read from for the keyframe in `packet`. Matroska is read by clusters, which libav lists as it goes.
qint64 positionOf(const AVPacket& packet, Container& container) {
    if (!container.is("matroska"))
        return packet.pos;
    const AVIndexEntry* entry =
        avformat_index_get_entry_from_timestamp(&container.pictures(), packet.pts, AVSEEK_FLAG_BACKWARD);
    return entry ? entry->pos : -1;
}

/// The size takes in the next part of a split stream. Change the first word with what is stored, or how it is found.
QByteArray cacheKeyOf(const Container& container) {
    const QStringList facts{"3", fingerprintOf(container.path()), QString::number(avio_size(container.format().pb)),
                            QString::number(QFileInfo(container.path()).lastModified().toMSecsSinceEpoch())};
    return digestOf(facts.join(' ').toUtf8()).toLatin1();
}

struct PacketTime {
    Micros shown = 0;
    Micros decoded = 0;
    Micros frame = 0; ///< the time of one frame, which is this packet's own unless frames are counted
    bool isAfterJump = false;
};

/// Takes each packet's own timestamps.
class StatedClock {
public:
    explicit StatedClock(Container& container)
        : container_(container), frameLength_(fromSeconds(1 / container.info().rate)),
          decodeTimesOnly_(container.is("avi")), canJump_(container.isByteStream()) {}

    std::optional<PacketTime> operator()(const AVPacket& packet) {
        const auto timeOf = [&](std::int64_t ticks) { return toMicros(ticks, container_.pictures()); };
        if ((decodeTimesOnly_ ? packet.dts : packet.pts) == AV_NOPTS_VALUE)
            return std::nullopt;
        const bool isDecodedAt = packet.dts != AV_NOPTS_VALUE;
        const bool jumps = canJump_ && isDecodedAt && lastDecoded_ &&
                           isClockJump(timeOf(packet.dts) - *lastDecoded_, !container_.jumps().empty());
        if (jumps)
            container_.shiftClock(latest_ + frameLength_ - timeOf(packet.pts));
        const Micros shown = timeOf(decodeTimesOnly_ ? packet.dts : packet.pts);
        latest_ = std::max(latest_, shown);
        if (isDecodedAt)
            lastDecoded_ = timeOf(packet.dts);
        return PacketTime{shown, isDecodedAt ? *lastDecoded_ : shown, shown, jumps};
    }

private:
    Container& container_;
    Micros frameLength_;
    bool decodeTimesOnly_;
    bool canJump_;
    Micros latest_ = std::numeric_limits<Micros>::min();
    std::optional<Micros> lastDecoded_;
};

/// How many of the frames after an MPEG-1 or MPEG-2 keyframe are shown before it. That is its temporal_reference, the
/// ten bits after the picture's start code (ITU-T H.262, 6.2.3).
int framesShownBefore(const AVPacket& keyframe, const AVStream& stream) {
    const AVCodecID codec = stream.codecpar->codec_id;
    const qsizetype start = QByteArrayView(keyframe.data, keyframe.size).indexOf(QByteArrayView("\0\0\1\0", 4));
    if ((codec != AV_CODEC_ID_MPEG1VIDEO && codec != AV_CODEC_ID_MPEG2VIDEO) || start < 0 || start + 6 > keyframe.size)
        return 0;
    return keyframe.data[start + 4] << 2 | keyframe.data[start + 5] >> 6;
}

/// A program stream stamps only some frames, and libav may give a stamp to the frame beside. So frames are counted,
/// and the stamps only keep the count from drifting.
class CountedClock {
public:
    explicit CountedClock(Container& container) : container_(container), rate_(container.info().rate) {}

    std::optional<PacketTime> operator()(const AVPacket& packet) {
        constexpr double mostFramesOff = 4.5;
        const AVStream& stream = container_.pictures();
        bool jumps = false;
        if (packet.dts != AV_NOPTS_VALUE) {
            const Micros step = toMicros(packet.dts, stream) - after(0);
            if (!start_ || std::abs(step) > fromSeconds(mostFramesOff / rate_)) {
                jumps = start_ && isClockJump(step, !container_.jumps().empty());
                if (jumps)
                    container_.shiftClock(-step);
                start_ = toMicros(packet.dts, stream);
                count_ = 0;
            }
        }
        if (!start_)
            return std::nullopt;
        const int delay = stream.codecpar->video_delay;
        const int before = packet.flags & AV_PKT_FLAG_KEY ? framesShownBefore(packet, stream) : 0;
        const PacketTime time{after(delay + before), after(0), after(delay), jumps};
        ++count_;
        return time;
    }

private:
    Micros after(int frames) const { return start_.value_or(0) + fromSeconds((count_ + frames) / rate_); }

    Container& container_;
    double rate_;
    std::optional<Micros> start_;
    int count_ = 0;
};

PacketTimes scanFromStart(Container& container, const Progress& progress) {
    container.readOnlyTimestamps();
    return scanPackets(container, container.nextPacket(container.pictures()), progress);
}

} // namespace

PacketTimes scanPackets(Container& container, const AVPacket* first, const Progress& progress) {
    using Clock = std::function<std::optional<PacketTime>(const AVPacket&)>;
    const bool isCounted = container.countsFrames();
    const Clock clock = isCounted ? Clock(CountedClock(container)) : Clock(StatedClock(container));
    const double bytes = double(std::max<std::int64_t>(1, avio_size(container.format().pb)));
    constexpr Micros never = std::numeric_limits<Micros>::max();
    PacketTimes found;
    Micros shownFrom = never; // the first keyframe since the start or the last jump
    Micros shownUntil = never;
    qint64 positionBefore = 0;
    for (const AVPacket* packet = first; packet;
         positionBefore = container.position(), packet = container.nextPacket(container.pictures())) {
        if (found.frames.size() % 256 == 0)
            progress.report(std::clamp(double(container.position()) / bytes, 0.0, 1.0));
        const bool cutOff = (packet->flags & AV_PKT_FLAG_CORRUPT) && avio_feof(container.format().pb);
        const std::optional<PacketTime> time = cutOff ? std::nullopt : clock(*packet);
        if (!time)
            continue;
        const bool isKeyframe = packet->flags & AV_PKT_FLAG_KEY;
        shownFrom = std::min(time->isAfterJump ? never : shownFrom, isKeyframe ? time->shown : never);
        // The next part of a split stream shows its own frames from its first keyframe on.
        if (isKeyframe && container.isInNextPart())
            shownUntil = std::min(shownUntil, time->shown);
        if (time->frame > shownUntil)
            break;
        const auto isShown = [&](Micros at) {
            return at >= shownFrom && at < shownUntil && !(packet->flags & AV_PKT_FLAG_DISCARD);
        };
        if (isShown(time->frame))
            found.frames << time->frame;
        if (isKeyframe && isShown(time->shown)) {
            found.keyframes << time->shown;
            found.keyframesDecoded << time->decoded;
            found.keyframePositions << (isCounted ? positionBefore : positionOf(*packet, container));
            found.keyframeDigests << (isCounted ? digestOfPacket(*packet) : 0);
        }
    }
    return found;
}

PacketTimes cachedPacketTimes(Container& container, const Progress& progress) {
    if (avio_size(container.format().pb) < smallestCachedVideo)
        return scanFromStart(container, progress);
    const auto scan = [&] {
        const PacketTimes times = scanFromStart(container, progress);
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream << times.frames << times.keyframes << times.keyframesDecoded << times.keyframePositions
               << times.keyframeDigests << container.jumps();
        return qCompress(bytes, 1);
    };
    QDataStream stored(qUncompress(Cache("frame-times").get({container.path()}, cacheKeyOf(container), scan)));
    PacketTimes times;
    ClockJumps jumps;
    stored >> times.frames >> times.keyframes >> times.keyframesDecoded >> times.keyframePositions >>
        times.keyframeDigests >> jumps;
    container.setJumps(jumps);
    return times;
}

} // namespace rondo
