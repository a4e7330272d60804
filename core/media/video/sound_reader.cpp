#include "media/video/sound_reader.h"

#include "media/video/container.h"

extern "C" {
#include <libswresample/swresample.h>
}

namespace rondo {
namespace {

/// Sound is stored up to this far from its picture, and a decoder needs some to settle.
constexpr Micros soundRunUp = oneSecond;
/// A timestamp nearer than this to the running count is taken as rounded, and further as a gap.
constexpr std::int64_t gapSamples = sampleRate / 50;

} // namespace

/// Decodes and resamples block after block, from somewhere before a time on the container's clock.
class SoundReader::Decoder {
public:
    Decoder(const FrameIndex& index, Micros from) : index_(index), container_(index), stream_(container_.sound()) {
        const AVCodec* codec = stream_ ? avcodec_find_decoder(stream_->codecpar->codec_id) : nullptr;
        if (!codec)
            return;
        codec_.reset(avcodec_alloc_context3(codec));
        avcodec_parameters_to_context(codec_.get(), stream_->codecpar);
        codec_->pkt_timebase = stream_->time_base;
        if (avcodec_open2(codec_.get(), codec, nullptr) < 0)
            codec_.reset();
        seek(from);
    }

    /// Does nothing for a time near the start, which only a new Decoder reaches exactly.
    bool seek(Micros time) {
        if (!codec_ || time <= soundRunUp)
            return false;
        const std::size_t frame = index_.frameAt(time - soundRunUp);
        const auto after = std::ranges::upper_bound(index_.keyframes, frame, {}, &FrameIndex::Keyframe::frame);
        avcodec_flush_buffers(codec_.get());
        resampler_.reset(swr_alloc());
        next_.reset();
        return container_.seekBefore(index_, std::size_t(after - index_.keyframes.begin() - 1));
    }

    /// Returns the number of the block's first sample, or nothing at the end.
    std::optional<std::int64_t> decode(std::vector<Sample>& block) {
        if (!receiveFrame())
            return std::nullopt;
        if (frame_->best_effort_timestamp != AV_NOPTS_VALUE) {
            const std::int64_t stated = sampleAt(toMicros(frame_->best_effort_timestamp, *stream_) - index_.origin);
            if (!next_ || std::abs(stated - *next_) > gapSamples)
                next_ = stated;
        }
        if (!resample(block)) { // the format has changed, as in a broadcast
            resampler_.reset(swr_alloc());
            resample(block);
        }
        return std::exchange(next_, next_.value_or(0) + std::ssize(block)).value_or(0);
    }

private:
    bool receiveFrame() {
        while (codec_) {
            const int result = avcodec_receive_frame(codec_.get(), frame_.get());
            if (result == 0 || result == AVERROR_EOF)
                return result == 0;
            avcodec_send_packet(codec_.get(), container_.nextPacket(*stream_));
        }
        return false;
    }

    bool resample(std::vector<Sample>& block) {
        block.clear();
        const AvOwner<AVFrame, av_frame_free> out(av_frame_alloc());
        av_channel_layout_default(&out->ch_layout, 2);
        out->format = AV_SAMPLE_FMT_S16;
        out->sample_rate = sampleRate;
        if (frame_->ch_layout.order == AV_CHANNEL_ORDER_UNSPEC)
            av_channel_layout_default(&frame_->ch_layout, frame_->ch_layout.nb_channels);
        if (swr_convert_frame(resampler_.get(), out.get(), frame_.get()) < 0)
            return false;
        const auto* samples = reinterpret_cast<const Sample*>(out->data[0]);
        block.assign(samples, samples + out->nb_samples);
        return true;
    }

    const FrameIndex& index_;
    Container container_;
    const AVStream* stream_;
    AvOwner<AVCodecContext, avcodec_free_context> codec_;
    AvOwner<SwrContext, swr_free> resampler_{swr_alloc()};
    AvOwner<AVFrame, av_frame_free> frame_{av_frame_alloc()};
    std::optional<std::int64_t> next_;
};

SoundReader::SoundReader(FrameIndexPtr index) : index_(std::move(index)), latest_(index_) {}

SoundReader::~SoundReader() = default;

void SoundReader::read(std::int64_t first, std::span<Sample> samples) {
    std::ranges::fill(samples, Sample{});
    if (!index_->info.hasSound)
        return;
    if (!decoder_ || first < readTo_ || first > readTo_ + sampleAt(soundRunUp)) {
        const Micros time = first * oneSecond / sampleRate;
        if (!decoder_ || index_ != latest_ || !decoder_->seek(time)) {
            decoder_.reset();
            index_ = latest_;
            decoder_ = std::make_unique<Decoder>(*index_, time);
        }
        block_.clear();
        blockStart_ = std::numeric_limits<std::int32_t>::min();
    }
    readTo_ = first + std::ssize(samples);
    while (true) {
        const std::int64_t blockEnd = blockStart_ + std::ssize(block_);
        const std::int64_t from = std::max(first, blockStart_);
        if (const std::int64_t count = std::min(readTo_, blockEnd) - from; count > 0)
            std::copy_n(block_.begin() + (from - blockStart_), count, samples.begin() + (from - first));
        if (blockEnd >= readTo_)
            return;
        const std::optional<std::int64_t> start = decoder_->decode(block_);
        if (!start && index_ != latest_) {
            decoder_.reset();
            return read(first, samples);
        }
        if (!start)
            return;
        blockStart_ = *start;
    }
}

} // namespace rondo
