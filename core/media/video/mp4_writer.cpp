#include "media/video/mp4_writer.h"

#include "base/error.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "media/video/container.h"

extern "C" {
#include <libavutil/imgutils.h>
#include <libavutil/opt.h>
}

namespace rondo {
namespace {

/// Quick sound is one channel at 8 kHz: each value is the mean of this many samples of the left one.
constexpr int quickSoundStep = 6;

void closeOutput(AVFormatContext** format) {
    avio_closep(&(*format)->pb);
    avformat_free_context(*format);
}

/// Shares `bytes` with libav without copying them.
AVBufferRef* sharedWithLibav(const QByteArray& bytes) {
    auto* shared = new QByteArray(bytes);
    return av_buffer_create(
        reinterpret_cast<std::uint8_t*>(const_cast<char*>(shared->constData())), std::size_t(shared->size()),
        [](void* owner, std::uint8_t*) { delete static_cast<QByteArray*>(owner); }, shared, AV_BUFFER_FLAG_READONLY);
}

} // namespace

struct Mp4Writer::Track {
    AvOwner<AVCodecContext, avcodec_free_context> encoder;
    AVStream* stream = nullptr;
    AvOwner<AVFrame, av_frame_free> frame{av_frame_alloc()};
    AvOwner<AVPacket, av_packet_free> packet{av_packet_alloc()};
    std::int64_t written = 0; ///< pictures, or samples at the encoder's rate
};

struct Mp4Writer::Output {
    AvOwner<AVFormatContext, closeOutput> format;
    Track pictures;
    Track sound;
    std::vector<Sample> unwritten; ///< less than one frame of the encoder's
};

Mp4Writer::Mp4Writer(Draft& file, Mp4Settings settings, const Progress& progress)
    : file_(file), settings_(settings), progress_(progress.silent()), converted_{settings.size, settings.matrix} {
    if (!avcodec_find_encoder_by_name("libx264"))
        throw Error(Tr::tr("Writing video needs a libavcodec that was built with x264."));
}

Mp4Writer::~Mp4Writer() = default;

void Mp4Writer::start(bool withSound) {
    silenceLibav();
    output_ = std::make_unique<Output>();
    const QByteArray url = QFile::encodeName(Container::urlOf(file_.location()));
    AVFormatContext* format = nullptr;
    check(avformat_alloc_output_context2(&format, nullptr, "mp4", url));
    output_->format.reset(format);
    format->max_interleave_delta = 0; // the sound waits for its pictures, however long they take
    check(av_opt_set(format->priv_data, "movflags", "+faststart", 0));
    if (settings_.isExportedClip)
        check(av_dict_set(&format->metadata, "comment", exportedClipComment.data(), 0));
    openPictureEncoder(output_->pictures, 0);
    addStream(output_->pictures);
    output_->pictures.stream->avg_frame_rate = output_->pictures.encoder->framerate;
    if (withSound) {
        openSoundEncoder(output_->sound);
        addStream(output_->sound);
    }
    check(avio_open(&format->pb, url, AVIO_FLAG_WRITE));
    check(avformat_write_header(format, nullptr));
}

void Mp4Writer::startPictures() {
    if (!output_)
        start(false);
    if (output_->pictures.written == 0 && output_->sound.encoder) {
        encodeSound();
        encode(output_->sound, writerOf(output_->sound), true);
    }
}

void Mp4Writer::openPictureEncoder(Track& track, int threads) const {
    track.encoder.reset(avcodec_alloc_context3(avcodec_find_encoder_by_name("libx264")));
    AVCodecContext& encoder = *track.encoder;
    encoder.thread_count = threads;
    encoder.width = settings_.size.width();
    encoder.height = settings_.size.height();
    encoder.pix_fmt = AV_PIX_FMT_YUV420P;
    encoder.framerate = av_d2q(settings_.rate, 60'000);
    encoder.time_base = av_inv_q(encoder.framerate);
    encoder.gop_size = qRound(2 * settings_.rate);
    encoder.colorspace = settings_.matrix == ColourMatrix::Bt709 ? AVCOL_SPC_BT709 : AVCOL_SPC_SMPTE170M;
    encoder.color_primaries = AVCOL_PRI_BT709;
    encoder.color_trc = AVCOL_TRC_BT709;
    // A fixed quantiser spares the encoder its look ahead, which is a third of its work at that preset.
    openEncoder(track, settings_.quick ? "preset=ultrafast:qp=27" : "preset=veryfast:crf=21");
}

void Mp4Writer::openSoundEncoder(Track& track) const {
    track.encoder.reset(avcodec_alloc_context3(avcodec_find_encoder_by_name("aac")));
    AVCodecContext& encoder = *track.encoder;
    encoder.sample_fmt = AV_SAMPLE_FMT_FLTP;
    encoder.sample_rate = settings_.quick ? sampleRate / quickSoundStep : sampleRate;
    encoder.time_base = {1, encoder.sample_rate};
    av_channel_layout_default(&encoder.ch_layout, settings_.quick ? 1 : 2);
    openEncoder(track, "aac_coder=fast");
}

void Mp4Writer::openEncoder(Track& track, const char* options) const {
    track.encoder->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    check(av_set_options_string(track.encoder->priv_data, options, "=", ":"));
    check(avcodec_open2(track.encoder.get(), nullptr, nullptr));
}

void Mp4Writer::addStream(Track& track) {
    track.stream = avformat_new_stream(output_->format.get(), nullptr);
    track.stream->time_base = track.encoder->time_base;
    check(avcodec_parameters_from_context(track.stream->codecpar, track.encoder.get()));
}

void Mp4Writer::addSound(std::span<const Sample> samples) {
    if (!output_)
        start(true);
    std::vector<Sample>& unwritten = output_->unwritten;
    const AVCodecContext& encoder = *output_->sound.encoder;
    const auto frameLength = std::size_t(encoder.frame_size) * std::size_t(sampleRate / encoder.sample_rate);
    while (!samples.empty()) {
        const std::span taken = samples.first(std::min(samples.size(), frameLength - unwritten.size()));
        unwritten.insert(unwritten.end(), taken.begin(), taken.end());
        samples = samples.subspan(taken.size());
        if (unwritten.size() == frameLength)
            encodeSound();
    }
}

void Mp4Writer::encodeSound() {
    Track& track = output_->sound;
    const auto step = std::size_t(sampleRate / track.encoder->sample_rate);
    const std::vector<Sample> samples = std::exchange(output_->unwritten, {});
    AVFrame& frame = *track.frame;
    frame.nb_samples = int(samples.size() / step);
    if (frame.nb_samples == 0)
        return;
    frame.format = track.encoder->sample_fmt;
    check(av_channel_layout_copy(&frame.ch_layout, &track.encoder->ch_layout));
    check(av_frame_get_buffer(&frame, 0));
    for (int channel = 0; channel < frame.ch_layout.nb_channels; ++channel) {
        auto* values = reinterpret_cast<float*>(frame.data[channel]);
        const auto side = channel == 0 ? &Sample::left : &Sample::right;
        for (std::size_t index = 0; index < std::size_t(frame.nb_samples); ++index) {
            int sum = 0;
            for (const Sample& sample : std::span(samples).subspan(index * step, step))
                sum += sample.*side;
            values[index] = float(sum) / float(32768 * step);
        }
    }
    frame.pts = std::exchange(track.written, track.written + frame.nb_samples);
    encode(track, writerOf(track));
}

void Mp4Writer::addPicture(const QImage& picture) {
    converted_.convert(picture);
    addPicture(converted_);
}

void Mp4Writer::addPicture(const YuvPicture& picture) {
    startPictures();
    encodePicture(output_->pictures, picture, writerOf(output_->pictures));
}

void Mp4Writer::addAllPictures(std::int64_t count, const std::vector<PictureSource>& sources,
                               const Progress& progress) {
    startPictures();
    // A part begins where a keyframe is due anyway. Its packets wait in memory for the parts before it.
    const std::int64_t partLength = std::int64_t(5) * output_->pictures.encoder->gop_size;
    for (std::int64_t first = 0; first < count; first += partLength * std::ssize(sources)) {
        progress.report(double(first) / double(count));

        std::vector<std::vector<AvOwner<AVPacket, av_packet_free>>> parts(sources.size());
        parallelFor(sources.size(), [&](std::size_t part) {
            const auto keep = [&](AVPacket& packet) {
                av_packet_move_ref(parts[part].emplace_back(av_packet_alloc()).get(), &packet);
            };
            Track track{.written = first + partLength * std::int64_t(part)};
            const std::int64_t end = std::min(count, track.written + partLength);
            openPictureEncoder(track, 1);
            while (track.written < end)
                encodePicture(track, sources[part](track.written), keep);
            encode(track, keep, true);
        });
        const PacketSink write = writerOf(output_->pictures);
        for (const auto& part : parts)
            for (const auto& packet : part)
                write(*packet);
    }
}

void Mp4Writer::encodePicture(Track& track, const YuvPicture& picture, const PacketSink& sink) const {
    AVFrame& frame = *track.frame;
    frame.width = track.encoder->width;
    frame.height = track.encoder->height;
    frame.format = AV_PIX_FMT_YUV420P;
    frame.buf[0] = sharedWithLibav(picture.planes);
    check(av_image_fill_arrays(frame.data, frame.linesize, frame.buf[0]->data, AV_PIX_FMT_YUV420P, frame.width,
                               frame.height, 1));
    frame.pts = track.written++;
    encode(track, sink);
}

void Mp4Writer::encode(Track& track, const PacketSink& sink, bool isEnd) const {
    check(avcodec_send_frame(track.encoder.get(), isEnd ? nullptr : track.frame.get()));
    av_frame_unref(track.frame.get());
    for (;;) {
        progress_.checkpoint();
        const int received = avcodec_receive_packet(track.encoder.get(), track.packet.get());
        if (received == AVERROR(EAGAIN) || received == AVERROR_EOF)
            return;
        check(received);
        sink(*track.packet);
    }
}

Mp4Writer::PacketSink Mp4Writer::writerOf(const Track& track) {
    return [this, &track](AVPacket& packet) {
        if (&track == &output_->pictures)
            packet.duration = 1; // without it, the file would end where its last picture begins
        packet.stream_index = track.stream->index;
        av_packet_rescale_ts(&packet, track.encoder->time_base, track.stream->time_base);
        check(av_interleaved_write_frame(output_->format.get(), &packet));
    };
}

void Mp4Writer::finish() {
    if (!output_)
        start(false);
    encode(output_->pictures, writerOf(output_->pictures), true);
    AVFormatContext& format = *output_->format;
    check(av_write_trailer(&format));
    check(format.pb->error);
    check(avio_closep(&format.pb));
    output_.reset();
    converted_.planes = {};
}

void Mp4Writer::check(int result) const {
    if (result >= 0)
        return;
    std::array<char, AV_ERROR_MAX_STRING_SIZE> cause{};
    file_.fail(QString::fromLocal8Bit(av_make_error_string(cause.data(), cause.size(), result)));
}

} // namespace rondo
