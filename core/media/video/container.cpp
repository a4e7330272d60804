#include "media/video/container.h"

#include "base/error.h"
#include "base/tr.h"

extern "C" {
#include <libavutil/display.h>
}

#include <QFileInfo>

#include <mutex>
#include <span>

namespace rondo {
namespace {

constexpr int largestSide = 16384; // pixels

int rotationOf(const AVStream& stream) {
#if LIBAVFORMAT_VERSION_MAJOR >= 61
    const AVPacketSideData* found = av_packet_side_data_get(
        stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    const std::uint8_t* matrix = found ? found->data : nullptr;
#else
    const std::uint8_t* matrix = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
    const double anticlockwise = matrix ? av_display_rotation_get(reinterpret_cast<const std::int32_t*>(matrix)) : 0;
    return std::isnan(anticlockwise) ? 0 : int((4 - std::lround(anticlockwise / 90)) % 4) * 90;
}

AVFormatContext* openFormat(const QString& path, const char* flags) {
    AVDictionary* options = nullptr;
    // Playlist formats would make libav open other files, or the network.
    av_dict_set(&options, "format_whitelist", "mov,matroska,mpegts,avi", 0);
    av_dict_set(&options, "fflags", flags, 0);
    AVFormatContext* opened = nullptr;
    avformat_open_input(&opened, Container::urlOf(path).toUtf8().constData(), nullptr, &options);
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

} // namespace

Container::Container(const QString& path) : path_(QFileInfo(path).absoluteFilePath()) {
    // Decoders complain on standard error after every seek into a transport stream.
    static std::once_flag silenced;
    std::call_once(silenced, [] { av_log_set_callback([](void*, int, const char*, va_list) {}); });

    if (QFile file(path); !file.open(QIODevice::ReadOnly))
        throw Error::inFile(path, file.errorString());
    format_.reset(openFormat(path, "0"));
    AVFormatContext* opened = format_.get();
    if (!format_ || avformat_find_stream_info(opened, nullptr) < 0)
        throw Error::inFile(path, isVideoFile(path) ? Tr::tr("the video is damaged, or was not recorded to its end")
                                                    : Tr::tr("not an MP4, MOV, MKV, TS or AVI video"));

    const std::span streams(opened->streams, opened->nb_streams);
    const auto first = std::ranges::find(streams, AVMEDIA_TYPE_VIDEO,
                                         [](const AVStream* stream) { return stream->codecpar->codec_type; });
    if (first == streams.end() || ((*first)->disposition & AV_DISPOSITION_ATTACHED_PIC) ||
        std::min((*first)->codecpar->width, (*first)->codecpar->height) <= 0)
        throw Error::inFile(path, Tr::tr("the file holds no moving pictures"));
    pictures_ = *first;
    if (std::max(pictures_->codecpar->width, pictures_->codecpar->height) > largestSide)
        throw Error::inFile(path,
                            Tr::tr("the pictures are larger than the limit of %1 pixels a side").arg(largestSide));
}

QString Container::urlOf(const QString& path) {
    return "file:" + QFileInfo(path).absoluteFilePath();
}

VideoInfo Container::info() const {
    const AVCodecParameters& coded = *pictures_->codecpar;
    const AVDictionaryEntry* comment = av_dict_get(format_->metadata, "comment", nullptr, 0);
    VideoInfo info{.path = path_,
                   .size = {coded.width, coded.height},
                   .rotation = rotationOf(*pictures_),
                   .hdColours = coded.color_space == AVCOL_SPC_BT709,
                   .hasSound = sound() != nullptr,
                   .isExportedClip = comment && QLatin1String(comment->value) == exportedClipComment};
    if (const AVRational pixel = av_guess_sample_aspect_ratio(format_.get(), pictures_, nullptr); pixel.num > 0)
        info.size.setWidth(std::max(1, qRound(coded.width * std::clamp(av_q2d(pixel), 0.25, 4.0))));
    if (info.rotation % 180 != 0)
        info.size.transpose();
    for (const AVRational rate : {pictures_->r_frame_rate, pictures_->avg_frame_rate})
        if (rate.num > 0 && rate.den > 0)
            info.rate = av_q2d(rate);
    info.duration =
        std::max<Micros>(0, pictures_->duration > 0 ? toMicros(pictures_->duration, *pictures_) : format_->duration);
    return info;
}

AVStream* Container::sound() const {
    const int found = av_find_best_stream(format_.get(), AVMEDIA_TYPE_AUDIO, -1, pictures_->index, nullptr, 0);
    return found < 0 ? nullptr : format_->streams[found];
}

void Container::readOnlyTimestamps() {
    if (headerListsEveryFrame(*format_, *pictures_)) {
        // libav gives presentation times only with packets, so reads are reported as done without fetching the bytes.
        if (AVFormatContext* unparsed = openFormat(path_, "noparse")) {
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
    return packet_.get();
}

Micros toMicros(std::int64_t ticks, const AVStream& stream) {
    return av_rescale_q(ticks, stream.time_base, {1, int(oneSecond)});
}

} // namespace rondo
