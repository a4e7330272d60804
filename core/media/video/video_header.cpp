#include "media/video/container.h"

extern "C" {
#include <libavutil/display.h>
#include <libavutil/parseutils.h>
}

#include <algorithm>

namespace rondo {
namespace {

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

Transfer transferOf(const AVCodecParameters& coded) {
    return coded.color_trc == AVCOL_TRC_ARIB_STD_B67 ? Transfer::Hlg
           : coded.color_trc == AVCOL_TRC_SMPTE2084  ? Transfer::Pq
                                                     : Transfer::Ordinary;
}

ColourMatrix matrixOf(const AVCodecParameters& coded) {
    const AVPixFmtDescriptor* pixels = av_pix_fmt_desc_get(AVPixelFormat(coded.format));
    if (pixels && (pixels->flags & (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL)))
        return ColourMatrix::Bt601; // nothing was converted, so there is nothing to correct
    switch (coded.color_space) {
    case AVCOL_SPC_BT709:
    case AVCOL_SPC_SMPTE240M: return ColourMatrix::Bt709;
    case AVCOL_SPC_BT2020_NCL:
    case AVCOL_SPC_BT2020_CL: return ColourMatrix::Bt2020;
    case AVCOL_SPC_UNSPECIFIED:
    case AVCOL_SPC_RESERVED: break;
    default: return ColourMatrix::Bt601;
    }
    const auto [shorter, longer] = std::minmax(coded.width, coded.height);
    return transferOf(coded) != Transfer::Ordinary ? ColourMatrix::Bt2020
           : longer >= 1280 || shorter > 576       ? ColourMatrix::Bt709
                                                   : ColourMatrix::Bt601;
}

/// ffmpeg itself writes TB and BT for the order in which the fields are shown, so only the first letter counts.
FirstField firstFieldOf(const AVCodecParameters& coded) {
    switch (coded.field_order) {
    case AV_FIELD_TT:
    case AV_FIELD_TB: return FirstField::Top;
    case AV_FIELD_BB:
    case AV_FIELD_BT: return FirstField::Bottom;
    default: return FirstField::None;
    }
}

std::optional<Micros> filmingTimeOf(const AVFormatContext& format) {
    // An iPhone keeps the first of these through trimming and sending, which set the second anew.
    for (const char* key : {"com.apple.quicktime.creationdate", "creation_time"}) {
        constexpr Micros year1995 = 788'918'400 * oneSecond; // an earlier date is a clock that was never set
        const AVDictionaryEntry* entry = av_dict_get(format.metadata, key, nullptr, 0);
        if (std::int64_t time = 0; entry && av_parse_time(&time, entry->value, 0) >= 0 && time > year1995)
            return time;
    }
    return std::nullopt;
}

} // namespace

VideoInfo Container::info() const {
    const AVCodecParameters& coded = *pictures_->codecpar;
    const AVDictionaryEntry* comment = av_dict_get(format_->metadata, "comment", nullptr, 0);
    VideoInfo info{.path = path_,
                   .size = {coded.width, coded.height},
                   .rotation = rotationOf(*pictures_),
                   .matrix = matrixOf(coded),
                   .transfer = transferOf(coded),
                   .hasWideGamut = coded.color_primaries == AVCOL_PRI_BT2020,
                   .firstField = firstFieldOf(coded),
                   .hasSound = sound() != nullptr,
                   .filmedAt = filmingTimeOf(*format_),
                   .continuedIn = continuedIn_,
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

} // namespace rondo
