#include "media/video/frame_reader.h"

#include "base/error.h"
#include "base/tr.h"
#include "media/video/container.h"
#include "media/video/picture.h"

#include <opencv2/videoio.hpp>

namespace rondo {
namespace {

/// OpenCV seeks to the keyframe before the frame this far ahead of the one asked for, and decodes on from there.
constexpr std::size_t seekRunUp = 16;
/// Undecodable packets in a row that are stepped over.
constexpr int damageTolerance = 50;

std::size_t landingOf(const FrameIndex::Keyframe& keyframe) {
    return keyframe.frame + seekRunUp + 1;
}

} // namespace

FrameReader::FrameReader(FrameIndexPtr index)
    : index_(std::move(index)), capture_(std::make_unique<cv::VideoCapture>()), decoded_(std::make_unique<cv::Mat>()),
      assumedRate_(index_->info.rate) {}

FrameReader::~FrameReader() = default;

QImage FrameReader::read(std::size_t frame, QSize size, const Progress& progress) {
    while (!stepTowards(frame))
        progress.checkpoint();
    return picture(size);
}

bool FrameReader::stepTowards(std::size_t frame) {
    if (holds(frame))
        return true;
    if (!capture_->isOpened())
        reopen();
    else if (frame < *position_ || frame < cleanFrom_ || frame > lastFrame_ ||
             entryFor(frame) > std::max(*position_ + 2 * seekRunUp, triedEntry_))
        seek(frame);
    else
        decodeNext();
    return holds(frame);
}

std::optional<std::size_t> FrameReader::position() const {
    return position_ && *position_ >= cleanFrom_ ? position_ : std::nullopt;
}

QImage FrameReader::picture(QSize size) {
    if (!capture_->retrieve(*decoded_))
        fail(position_.value_or(0));
    return uprightPicture(*decoded_, index_->info, size.isEmpty() ? index_->info.size : size);
}

std::size_t FrameReader::entryFor(std::size_t frame) const {
    const Keyframe* keyframe = keyframeFor(frame);
    return keyframe ? landingOf(*keyframe) : 0;
}

/// Null where decoding has to begin at the start of the file.
const FrameIndex::Keyframe* FrameReader::keyframeFor(std::size_t frame) const {
    const std::vector<Keyframe>& keyframes = index_->keyframes;
    for (auto after = std::ranges::upper_bound(keyframes, frame, {}, landingOf); after != keyframes.begin(); --after)
        if (const Keyframe& keyframe = *std::prev(after);
            keyframe.frame > 0 && lastFrameFrom(keyframe.frame, toSeconds(keyframe.seekTime) * assumedRate_) >= frame)
            return &keyframe;
    return nullptr;
}

/// After a seek OpenCV numbers the frames by its assumed rate, and stops at the header's count. Where the video ends
/// faster than its average, that is before the end.
std::size_t FrameReader::lastFrameFrom(std::size_t frame, double assumedNumber) const {
    if (index_->declaredCount == 0)
        return index_->frameCount();
    return frame + std::size_t(std::max<std::int64_t>(0, index_->declaredCount - std::llround(assumedNumber)));
}

/// A seek to the start of a transport stream lands behind its first keyframe, so the start is reached by opening.
void FrameReader::reopen() {
    if (!capture_->open(Container::urlOf(index_->info.path).toStdString(), cv::CAP_FFMPEG))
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
void FrameReader::seek(std::size_t frame) {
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

void FrameReader::decodeNext() {
    const std::size_t next = *position_ + 1;
    for (int failures = 0; !capture_->grab();)
        if (++failures > damageTolerance)
            fail(next);
    standsFrom_ = next;
    position_ = std::max(next, reportedFrame().value_or(next));
}

/// OpenCV reports no time for the last few frames, which leave the decoder after the file has ended.
std::optional<std::size_t> FrameReader::reportedFrame() const {
    const Micros time = fromSeconds(capture_->get(cv::CAP_PROP_POS_MSEC) / 1000) - clockOffset_;
    return time > 0 ? std::optional(index_->frameAt(time)) : std::nullopt;
}

void FrameReader::fail(std::size_t frame) {
    capture_->release();
    position_.reset();
    triedEntry_ = 0;
    const Micros time = index_->times[std::min(frame, index_->frameCount() - 1)];
    throw Error::inFile(index_->info.path, Tr::tr("the picture at %1 cannot be decoded").arg(formatDuration(time, 2)));
}

QImage frameOfVideo(const QString& path, Micros time, const Progress& progress) {
    const FrameIndexPtr index = indexVideo(path, progress);
    return FrameReader(index).read(index->existingFrameAt(time), {}, progress);
}

} // namespace rondo
