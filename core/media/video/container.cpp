#include "media/video/container.h"

#include "base/error.h"
#include "base/fingerprint.h"
#include "base/tr.h"

#include <QDir>
#include <QFileInfo>

#include <bit>
#include <mutex>
#include <span>

namespace rondo {
namespace {

constexpr int largestSide = 16384; // pixels

AVFormatContext* openFormat(const QString& url, const char* flags) {
    AVDictionary* options = nullptr;
    // Playlist formats would make libav open other files, or the network.
    av_dict_set(&options, "format_whitelist", "mov,matroska,mpegts,avi,mpeg,mxf,asf", 0);
    av_dict_set(&options, "fflags", flags, 0);
    AVFormatContext* opened = nullptr;
    avformat_open_input(&opened, url.toUtf8().constData(), nullptr, &options);
    av_dict_free(&options);
    return opened;
}

/// True for MP4 and MOV, unless they come in fragments that are found only on the way.
bool headerListsEveryFrame(const AVFormatContext& format, AVStream& stream) {
    const AVIndexEntry* last = avformat_index_get_entry(&stream, avformat_index_get_entries_count(&stream) - 1);
    return QByteArray(format.iformat->name).startsWith("mov") && stream.nb_frames > 0 && last &&
           last->pos + last->size <= avio_size(format.pb) &&
           toMicros(stream.duration - last->timestamp, stream) < oneSecond;
}

/// A Matroska file is an EBML header and one segment, whose size a recorder fills in when it ends (RFC 9559).
bool isFinishedMatroska(const QString& path) {
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(256) : QByteArray();
    const qsizetype sizeAt = head.indexOf("\x18\x53\x80\x67") + 4;
    if (sizeAt < 4 || sizeAt + 8 > head.size())
        return false;
    // The zeros before the first set bit count the further bytes of the size. An unknown size has all bits set.
    const int further = std::min(std::countl_zero(uchar(head[sizeAt])), 7);
    qint64 size = uchar(head[sizeAt]) & (0x7F >> further);
    for (int byte = 1; byte <= further; ++byte)
        size = size << 8 | uchar(head[sizeAt + byte]);
    const qint64 unknown = (qint64(1) << (7 * (further + 1))) - 1;
    return size > 0 && size != unknown && sizeAt + 1 + further + size <= file.size();
}

} // namespace

Container::Container(const QString& path, const QString& continuedIn)
    : path_(QFileInfo(path).absoluteFilePath()), ownBytes_(QFileInfo(path).size()) {
    silenceLibav();

    if (QFile file(path); !file.open(QIODevice::ReadOnly))
        throw Error::inFile(path, file.errorString());
    open(urlOf(path));
    // libav parts the names of joined files at bars.
    const QFileInfo next(QFileInfo(path_).dir(), QFileInfo(continuedIn).fileName());
    if (isByteStream() && next.isFile() && !(path_ + continuedIn).contains('|')) {
        continuedIn_ = continuedIn;
        open("concat:" + urlOf(path) + '|' + urlOf(next.filePath()));
    }
}

Container::Container(const FrameIndex& index) : Container(index.info.path, index.info.continuedIn) {
    jumps_ = index.jumps;
}

void Container::open(const QString& url) {
    format_.reset(openFormat(url, "0"));
    AVFormatContext* opened = format_.get();
    if (!format_ || avformat_find_stream_info(opened, nullptr) < 0)
        throw Error::inFile(path_, isVideoFile(path_)
                                       ? Tr::tr("the video is damaged, or was not recorded to its end")
                                       : Tr::tr("not an MP4, MOV, MKV, TS, AVI, MPEG, MXF or WMV video"));
    // These give only some of their packets the time at which they are shown.
    if (is("asf") || is("mxf"))
        opened->flags |= AVFMT_FLAG_GENPTS;

    const std::span streams(opened->streams, opened->nb_streams);
    const auto first = std::ranges::find(streams, AVMEDIA_TYPE_VIDEO,
                                         [](const AVStream* stream) { return stream->codecpar->codec_type; });
    if (first == streams.end() || ((*first)->disposition & AV_DISPOSITION_ATTACHED_PIC) ||
        std::min((*first)->codecpar->width, (*first)->codecpar->height) <= 0)
        throw Error::inFile(path_, Tr::tr("the file holds no moving pictures"));
    pictures_ = *first;
    if (std::max(pictures_->codecpar->width, pictures_->codecpar->height) > largestSide)
        throw Error::inFile(path_,
                            Tr::tr("the pictures are larger than the limit of %1 pixels a side").arg(largestSide));
}

void silenceLibav() {
    // Decoders complain on standard error after every seek into a transport stream.
    static std::once_flag silenced;
    std::call_once(silenced, [] { av_log_set_callback([](void*, int, const char*, va_list) {}); });
}

QString Container::urlOf(const QString& path) {
    return "file:" + QFileInfo(path).absoluteFilePath();
}

bool Container::is(const char* name) const {
    return QByteArray(format_->iformat->name).split(',').front() == name;
}

bool Container::statesItsLength() const {
    return is("matroska") ? format_->duration > 0 && isFinishedMatroska(path_)
                          : headerListsEveryFrame(*format_, *pictures_);
}

bool Container::canGrow() const {
    const bool isOpenEnded = (is("mov") || is("matroska")) && !statesItsLength();
    return continuedIn_.isEmpty() && (is("mpegts") || isOpenEnded);
}

bool Container::defeatsCapture() const {
    const AVPixFmtDescriptor* pixels = av_pix_fmt_desc_get(AVPixelFormat(pictures_->codecpar->format));
    if (!pixels || !isPlanarYuv(*pixels) || is("avi"))
        return false;
    const bool losesRange =
        pictures_->codecpar->color_range == AVCOL_RANGE_JPEG && !QByteArray(pixels->name).startsWith("yuvj");
    // For these swscale filters across rows, and OpenCV 4.10 does not give it the last ones, which stay black.
    const bool losesRows =
        pixels->comp[0].depth > 8 || pixels->log2_chroma_w != 1 || pictures_->codecpar->height % 2 == 1;
    return losesRange || losesRows || countsFrames() || (format_->flags & AVFMT_FLAG_GENPTS) ||
           !continuedIn_.isEmpty() || (canGrow() && !isByteStream());
}

AVStream* Container::sound() const {
    const int found = av_find_best_stream(format_.get(), AVMEDIA_TYPE_AUDIO, -1, pictures_->index, nullptr, 0);
    return found < 0 ? nullptr : format_->streams[found];
}

void Container::readOnlyTimestamps() {
    if (headerListsEveryFrame(*format_, *pictures_)) {
        // libav gives presentation times only with packets, so reads are reported as done without fetching the bytes.
        if (AVFormatContext* unparsed = openFormat(urlOf(path_), "noparse")) {
            unparsed->pb->read_packet = [](void*, std::uint8_t*, int size) { return size; };
            unparsed->pb->direct = 1;
            pictures_ = unparsed->streams[pictures_->index];
            format_.reset(unparsed);
        }
    }
    for (AVStream* stream : std::span(format_->streams, format_->nb_streams))
        stream->discard = stream == pictures_ ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
}

const AVPacket* Container::nextPacket(const AVStream& stream) {
    do {
        av_packet_unref(packet_.get());
        if (av_read_frame(format_.get(), packet_.get()) < 0)
            return nullptr;
    } while (packet_->stream_index != stream.index);
    if (packet_->pos >= 0)
        position_ = packet_->pos;
    if (const auto next = std::as_const(jumps_).upperBound(position_); next != jumps_.cbegin())
        shiftPacket(*std::prev(next));
    return packet_.get();
}

void Container::shiftClock(Micros by) {
    jumps_.insert(position_, (jumps_.isEmpty() ? 0 : jumps_.last()) + by);
    shiftPacket(by);
}

void Container::shiftPacket(Micros by) {
    const AVRational timeBase = format_->streams[packet_->stream_index]->time_base;
    for (std::int64_t* ticks : {&packet_->pts, &packet_->dts})
        if (*ticks != AV_NOPTS_VALUE)
            *ticks += av_rescale_q(by, {1, int(oneSecond)}, timeBase);
}

bool Container::seekBefore(const FrameIndex& index, std::size_t keyframe) {
    const FrameIndex::Keyframe& key = index.keyframes[keyframe];
    if (isByteStream()) {
        while (keyframe > 0 && index.keyframes[keyframe].position < 0)
            --keyframe;
        position_ = keyframe > 0 ? index.keyframes[keyframe].position : 0;
        return av_seek_frame(format_.get(), -1, position_, AVSEEK_FLAG_BYTE) >= 0;
    }
    const std::int64_t ticks =
        av_rescale_q(index.origin + index.times[key.frame], {1, int(oneSecond)}, pictures_->time_base);
    // An unfinished Matroska file has no index of its own, and libav would read all of it up to there.
    if (is("matroska") && key.position >= 0)
        av_add_index_entry(pictures_, key.position, ticks, 0, 0, AVINDEX_KEYFRAME);
    return av_seek_frame(format_.get(), pictures_->index, ticks, AVSEEK_FLAG_BACKWARD) >= 0;
}

const AVPacket* Container::seekToKeyframe(const FrameIndex& index, std::size_t keyframe) {
    constexpr Micros rounding = 1000;
    const FrameIndex::Keyframe& key = index.keyframes[keyframe];
    const Micros wanted = index.origin + index.times[key.frame];
    const auto readOn = [&]() -> const AVPacket* {
        constexpr qint64 furthest = 16 << 20; // bytes
        while (const AVPacket* packet = nextPacket(*pictures_)) {
            if (!(packet->flags & AV_PKT_FLAG_KEY))
                continue;
            if (countsFrames()) {
                if (digestOfPacket(*packet) == key.digest || position_ > key.position + furthest)
                    return digestOfPacket(*packet) == key.digest ? packet : nullptr;
            } else if (packet->pts != AV_NOPTS_VALUE && toMicros(packet->pts, *pictures_) >= wanted - rounding) {
                return toMicros(packet->pts, *pictures_) <= wanted + rounding ? packet : nullptr;
            }
        }
        return nullptr;
    };
    // Some formats land behind the aim, so each try starts twice as far back, and the last at the start of the file.
    for (std::size_t back = 0; back < keyframe; back = 2 * back + 1)
        if (const AVPacket* packet = seekBefore(index, keyframe - back) ? readOn() : nullptr)
            return packet;
    *this = Container(index);
    return readOn();
}

quint64 digestOfPacket(const AVPacket& packet) {
    return digestOf(QByteArrayView(packet.data, packet.size)).left(16).toULongLong(nullptr, 16);
}

bool isPlanarYuv(const AVPixFmtDescriptor& format) {
    return format.flags == AV_PIX_FMT_FLAG_PLANAR && format.nb_components == 3 && format.comp[2].plane == 2;
}

Micros toMicros(std::int64_t ticks, const AVStream& stream) {
    return av_rescale_q(ticks, stream.time_base, {1, int(oneSecond)});
}

} // namespace rondo
