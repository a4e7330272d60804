#include "media/video/container.h"
#include "media/video/frame_decoder.h"

extern "C" {
#include <libavutil/pixdesc.h>
}

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace rondo {
namespace {

/// Feeds libavcodec the packets from a keyframe on, and knows each frame by its time in the index.
class PacketDecoder final : public FrameDecoder {
public:
    explicit PacketDecoder(const FrameIndexPtr& index) : index_(index) {}

    void stepTowards(std::size_t frame) override {
        if (!held_ || frame < held_->first || entryFor(frame) > held_->last + 1)
            seek(frame);
        decodeNext();
    }

    std::optional<Held> held() const override { return held_; }
    std::size_t entryFor(std::size_t frame) const override {
        return precedesKeyframes(frame) ? 0 : index_->keyframes[keyframeFor(frame)].frame;
    }

    DecodedPicture picture() override {
        const AVPixFmtDescriptor* format = av_pix_fmt_desc_get(AVPixelFormat(frame_->format));
        if (!format || !isPlanarYuv(*format))
            failToDecode(*index_, held_ ? held_->last : 0);
        const bool isFull = frame_->color_range == AVCOL_RANGE_JPEG;
        const int depth = format->comp[0].depth;
        const cv::Size size(frame_->width, frame_->height);
        for (const int plane : {0, 1, 2}) {
            const cv::Size stored = plane == 0 ? size
                                               : cv::Size(AV_CEIL_RSHIFT(size.width, format->log2_chroma_w),
                                                          AV_CEIL_RSHIFT(size.height, format->log2_chroma_h));
            cv::Mat values(stored, depth > 8 ? CV_16U : CV_8U, frame_->data[plane],
                           std::size_t(frame_->linesize[plane]));
            if (depth > 8)
                cv::Mat(values).convertTo(values, CV_8U,
                                          isFull && plane == 0 ? 255.0 / ((1 << depth) - 1) : 1.0 / (1 << (depth - 8)));
            // Each colour sample is repeated, as OpenCV's own decoding does. Cr comes before Cb.
            cv::resize(values, planes_[std::size_t((3 - plane) % 3)], size, 0, 0, cv::INTER_NEAREST);
        }
        cv::merge(planes_.data(), planes_.size(), merged_);
        return {merged_, isFull ? DecodedPicture::Channels::YCrCbFull : DecodedPicture::Channels::YCrCb};
    }

    std::optional<std::array<cv::Mat, 3>> planes() override {
        if (frame_->format != AV_PIX_FMT_YUV420P || frame_->color_range == AVCOL_RANGE_JPEG)
            return std::nullopt;
        const auto plane = [this](int index, int shift) {
            return cv::Mat(AV_CEIL_RSHIFT(frame_->height, shift), AV_CEIL_RSHIFT(frame_->width, shift), CV_8U,
                           frame_->data[index], std::size_t(frame_->linesize[index]));
        };
        return std::array{plane(0, 0), plane(1, 1), plane(2, 1)};
    }

private:
    /// An MP4 that was trimmed with no new encoding begins with frames whose keyframe is in the file but is not shown.
    bool precedesKeyframes(std::size_t frame) const {
        return index_->keyframes.empty() || frame < index_->keyframes.front().frame;
    }

    std::size_t keyframeFor(std::size_t frame) const {
        const auto after = std::ranges::upper_bound(index_->keyframes, frame, {}, &FrameIndex::Keyframe::frame);
        return std::size_t(std::max<std::ptrdiff_t>(after - index_->keyframes.begin() - 1, 0));
    }

    void openContainer() {
        container_.emplace(*index_);
        openedBytes_ = index_->bytes;
    }

    void seek(std::size_t frame) {
        held_.reset();
        const bool fromStart = precedesKeyframes(frame);
        if (!container_ || openedBytes_ != index_->bytes || fromStart)
            openContainer();
        const AVCodecParameters& coded = *container_->pictures().codecpar;
        const AVCodec* codec = avcodec_find_decoder(coded.codec_id);
        codec_.reset(avcodec_alloc_context3(codec));
        avcodec_parameters_to_context(codec_.get(), &coded);
        codec_->thread_count = 0;
        // A thread for each frame would hold the latest ones back until more has been recorded.
        codec_->thread_type = index_->isGrowing ? FF_THREAD_SLICE : FF_THREAD_FRAME | FF_THREAD_SLICE;
        runKeyframe_ = keyframeFor(frame);
        sentOfRun_ = 0;
        nextFrame_ = entryFor(frame);
        if (!codec || avcodec_open2(codec_.get(), codec, nullptr) < 0 || !goToUnsent(fromStart))
            failToDecode(*index_, frame);
    }

    /// Puts in `waiting_` the first packet after `runKeyframe_` that the decoder has not had; `fromStart`, the first
    /// of a container that has just been opened.
    bool goToUnsent(bool fromStart = false) {
        const AVPacket* packet = fromStart ? container_->nextPacket(container_->pictures())
                                           : container_->seekToKeyframe(*index_, runKeyframe_);
        for (std::size_t skipped = 0; packet && skipped < sentOfRun_; ++skipped)
            packet = container_->nextPacket(container_->pictures());
        waiting_.reset(packet ? av_packet_clone(packet) : nullptr);
        return waiting_ != nullptr;
    }

    /// The last packet of a growing file may be half written, so a packet is sent only once the next is there.
    bool sendPacket() {
        const AVPacket* next = waiting_ ? container_->nextPacket(container_->pictures()) : nullptr;
        if (!next && index_->isGrowing) {
            if (openedBytes_ == index_->bytes)
                return false;
            openContainer();
            return goToUnsent();
        }
        const auto packet = std::exchange(waiting_, Packet(next ? av_packet_clone(next) : nullptr));
        if (packet)
            container_->countsFrames() ? stampByDigest(*packet) : stampByClock(*packet);
        ++sentOfRun_;
        return avcodec_send_packet(codec_.get(), packet.get()) != AVERROR_EOF;
    }

    /// These two put the packet on the index's clock, and note a keyframe.
    void stampByClock(AVPacket& packet) {
        if (packet.pts == AV_NOPTS_VALUE)
            return;
        packet.pts = toMicros(packet.pts, container_->pictures()) - index_->origin;
        const std::size_t keyframe = keyframeFor(index_->frameAt(packet.pts));
        if (keyframe > runKeyframe_ && timeOfKeyframe(keyframe) == packet.pts) {
            runKeyframe_ = keyframe;
            sentOfRun_ = 0;
        }
    }

    void stampByDigest(AVPacket& packet) {
        if (sentOfRun_ > 0 && (packet.flags & AV_PKT_FLAG_KEY) && runKeyframe_ + 1 < index_->keyframes.size() &&
            digestOfPacket(packet) == index_->keyframes[runKeyframe_ + 1].digest) {
            ++runKeyframe_;
            sentOfRun_ = 0;
        }
        packet.pts = sentOfRun_ == 0 ? timeOfKeyframe(runKeyframe_) : AV_NOPTS_VALUE;
    }

    Micros timeOfKeyframe(std::size_t keyframe) const { return index_->times[index_->keyframes[keyframe].frame]; }

    void decodeNext() {
        const bool isAfterSeek = !held_;
        held_.reset();
        while (true) {
            const int result = avcodec_receive_frame(codec_.get(), frame_.get());
            if (result == AVERROR_EOF || (result < 0 && !sendPacket()))
                failToDecode(*index_, nextFrame_);
            if (result < 0)
                continue;
            const bool isStamped = frame_->pts != AV_NOPTS_VALUE;
            const std::size_t frame = isStamped ? index_->frameAt(frame_->pts) : nextFrame_;
            // Frames that come after their keyframe in the file but are shown before it lack what they refer to.
            if (isStamped ? frame >= nextFrame_ && frame_->pts > -oneSecond / 1000 : !isAfterSeek) {
                held_ = {std::exchange(nextFrame_, frame + 1), frame};
                return;
            }
        }
    }

    using Packet = AvOwner<AVPacket, av_packet_free>;

    const FrameIndexPtr& index_;
    std::optional<Container> container_;
    qint64 openedBytes_ = 0; ///< the size of the file by the index, when the container was opened
    AvOwner<AVCodecContext, avcodec_free_context> codec_;
    AvOwner<AVFrame, av_frame_free> frame_{av_frame_alloc()};
    Packet waiting_;
    std::size_t runKeyframe_ = 0; ///< the last one that was sent
    std::size_t sentOfRun_ = 0;   ///< packets, counting that keyframe
    std::size_t nextFrame_ = 0;
    std::optional<Held> held_;
    std::array<cv::Mat, 3> planes_;
    cv::Mat merged_;
};

} // namespace

std::unique_ptr<FrameDecoder> makePacketDecoder(const FrameIndexPtr& index) {
    return std::make_unique<PacketDecoder>(index);
}

} // namespace rondo
