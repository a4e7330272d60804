#include "base/error.h"
#include "base/module.h"
#include "base/tr.h"
#include "media/video/capture_module.h"
#include "media/video/container.h"
#include "media/video/frame_decoder.h"

#include <opencv2/videoio.hpp>

extern "C" cv::VideoCapture* rondoNewCapture();

namespace rondo {
namespace {

/// OpenCV seeks to the keyframe before the frame this far ahead of the one asked for, and decodes on from there.
constexpr std::size_t seekRunUp = 16;
/// Undecodable packets in a row that are stepped over.
constexpr int damageTolerance = 50;

std::unique_ptr<cv::VideoCapture> newCapture() {
    static const auto make = RONDO_FROM_MODULE("rondo-capture", rondoNewCapture);
    return std::unique_ptr<cv::VideoCapture>(make());
}

std::size_t landingOf(const FrameIndex::Keyframe& keyframe) {
    return keyframe.frame + seekRunUp + 1;
}

/// OpenCV's seek assumes a constant rate, so it is used only to get to a keyframe; every frame after that is identified
/// by its timestamp in the index.
class CaptureDecoder final : public FrameDecoder {
public:
    explicit CaptureDecoder(const FrameIndexPtr& index) : index_(index), assumedRate_(index->info.rate) {}

    void stepTowards(std::size_t frame) override;
    std::optional<Held> held() const override;
    DecodedPicture picture() override;
    std::size_t entryFor(std::size_t frame) const override;

private:
    using Keyframe = FrameIndex::Keyframe;

    const Keyframe* keyframeFor(std::size_t frame) const;
    std::size_t lastFrameFrom(std::size_t frame, double assumedNumber) const;
    void reopen();
    void seek(std::size_t frame);
    void decodeNext();
    std::optional<std::size_t> reportedFrame() const;
    [[noreturn]] void fail(std::size_t frame);

    const FrameIndexPtr& index_;
    std::unique_ptr<cv::VideoCapture> capture_; ///< null before the first frame and after a failure
    cv::Mat decoded_;
    double assumedRate_;     ///< by which OpenCV turns frame numbers into times
    Micros clockOffset_ = 0; ///< what OpenCV reports for the first frame
    std::optional<std::size_t> position_;
    std::size_t standsFrom_ = 0;
    std::size_t cleanFrom_ = 0;  ///< earlier frames of this run lack their keyframe
    std::size_t lastFrame_ = 0;  ///< OpenCV refuses to go further in this run
    std::size_t triedEntry_ = 0; ///< the last seek aimed here, so another would land no nearer
};

void CaptureDecoder::stepTowards(std::size_t frame) {
    if (!capture_)
        reopen();
    else if (frame < *position_ || frame < cleanFrom_ || frame > lastFrame_ ||
             entryFor(frame) > std::max(*position_ + 2 * seekRunUp, triedEntry_))
        seek(frame);
    else
        decodeNext();
}

std::optional<FrameDecoder::Held> CaptureDecoder::held() const {
    return position_ && *position_ >= cleanFrom_ ? std::optional(Held{standsFrom_, *position_}) : std::nullopt;
}

DecodedPicture CaptureDecoder::picture() {
    if (!capture_ || !capture_->retrieve(decoded_))
        fail(position_.value_or(0));
    return {decoded_};
}

std::size_t CaptureDecoder::entryFor(std::size_t frame) const {
    const Keyframe* keyframe = keyframeFor(frame);
    return keyframe ? landingOf(*keyframe) : 0;
}

/// Null where decoding has to begin at the start of the file.
const FrameIndex::Keyframe* CaptureDecoder::keyframeFor(std::size_t frame) const {
    const std::vector<Keyframe>& keyframes = index_->keyframes;
    for (auto after = std::ranges::upper_bound(keyframes, frame, {}, landingOf); after != keyframes.begin(); --after)
        if (const Keyframe& keyframe = *std::prev(after);
            keyframe.frame > 0 && lastFrameFrom(keyframe.frame, toSeconds(keyframe.seekTime) * assumedRate_) >= frame)
            return &keyframe;
    return nullptr;
}

/// After a seek OpenCV numbers the frames by its assumed rate, and stops at the header's count. Where the video ends
/// faster than its average, that is before the end.
std::size_t CaptureDecoder::lastFrameFrom(std::size_t frame, double assumedNumber) const {
    if (index_->declaredCount == 0)
        return index_->frameCount();
    return frame + std::size_t(std::max<std::int64_t>(0, index_->declaredCount - std::llround(assumedNumber)));
}

/// A seek to the start of a transport stream lands behind its first keyframe, so the start is reached by opening.
void CaptureDecoder::reopen() {
    capture_ = newCapture();
    // The defaults of these two differ between OpenCV's versions and builds.
    if (!capture_->open(Container::urlOf(index_->info.path).toStdString(), cv::CAP_FFMPEG,
                        {cv::CAP_PROP_HW_ACCELERATION, cv::VIDEO_ACCELERATION_NONE}))
        fail(0);
    capture_->set(cv::CAP_PROP_ORIENTATION_AUTO, 0);
    assumedRate_ = capture_->get(cv::CAP_PROP_FPS);
    const auto reportedTime = [&] { return fromSeconds(capture_->get(cv::CAP_PROP_POS_MSEC) / 1000); };
    const bool startsBetweenKeyframes = index_->seeksAnywhere && index_->leadIn > 0;
    for (int failures = 0;;) {
        if (!capture_->grab()) {
            if (++failures > (startsBetweenKeyframes ? 20 : 1) * damageTolerance)
                fail(0);
        } else if (!startsBetweenKeyframes || reportedTime() >= index_->leadIn - 1000) {
            break;
        }
    }
    clockOffset_ = index_->decodeTimesOnly ? reportedTime() : index_->leadIn;
    position_ = standsFrom_ = cleanFrom_ = 0;
    lastFrame_ = index_->frameCount();
}

/// Ends at or before `frame`.
void CaptureDecoder::seek(std::size_t frame) {
    triedEntry_ = entryFor(frame);
    for (const Keyframe* keyframe = keyframeFor(frame); keyframe;) {
        const double number = toSeconds(keyframe->seekTime) * assumedRate_;
        const double aim = index_->seeksAnywhere ? std::floor(number) - 1 : std::ceil(number + 0.01);
        if (aim < 1)
            break;
        capture_->set(cv::CAP_PROP_POS_FRAMES, aim + seekRunUp);
        // The time that OpenCV reports is real only after a grab.
        position_ = capture_->grab() ? reportedFrame() : std::nullopt;
        lastFrame_ = lastFrameFrom(position_.value_or(0), capture_->get(cv::CAP_PROP_POS_FRAMES) - 1);
        if (position_ && *position_ <= frame && frame <= lastFrame_) {
            standsFrom_ = *position_;
            cleanFrom_ = keyframe->frame;
            return;
        }
        // Twice as far back each time, so that a file whose seeks all fail is given up on quickly.
        const std::size_t distance = frame - keyframe->frame;
        keyframe = keyframe->frame > distance ? keyframeFor(keyframe->frame - distance + seekRunUp) : nullptr;
    }
    reopen();
}

void CaptureDecoder::decodeNext() {
    const std::size_t next = *position_ + 1;
    for (int failures = 0; !capture_->grab();)
        if (++failures > damageTolerance)
            fail(next);
    standsFrom_ = next;
    position_ = std::max(next, reportedFrame().value_or(next));
}

/// OpenCV reports no time for the last few frames, which leave the decoder after the file has ended.
std::optional<std::size_t> CaptureDecoder::reportedFrame() const {
    const Micros time = fromSeconds(capture_->get(cv::CAP_PROP_POS_MSEC) / 1000) - clockOffset_;
    return time > 0 ? std::optional(index_->frameAt(time)) : std::nullopt;
}

void CaptureDecoder::fail(std::size_t frame) {
    capture_.reset();
    position_.reset();
    triedEntry_ = 0;
    failToDecode(*index_, frame);
}

} // namespace

void loadCaptureModule() {
    try {
        newCapture();
    } catch (const Error&) {
        // The first frame names the cause.
    }
}

std::unique_ptr<FrameDecoder> makeCaptureDecoder(const FrameIndexPtr& index) {
    return std::make_unique<CaptureDecoder>(index);
}

} // namespace rondo
