#include "media/video/frame_feed.h"

namespace rondo {
namespace {

constexpr qint64 mostCachedFrames = 160;
/// This many of the frames before the target of a jump are cached on the way. Each delays it by a few milliseconds.
constexpr std::size_t framesBeforeJump = 6;
constexpr qint64 previewIntervalMs = 60;

std::size_t framesApart(std::size_t a, std::size_t b) {
    return a > b ? a - b : b - a;
}

} // namespace

FrameFeed::FrameFeed(FrameIndexPtr index, std::function<void()> changed, qint64 cacheBytes)
    : reader_(index), changed_(std::move(changed)), cacheBytes_(cacheBytes), index_(std::move(index)) {
    resize(index_->info.size);
    sinceShown_.start();
    thread_ = std::thread(&FrameFeed::work, this);
}

FrameFeed::~FrameFeed() {
    stop();
    thread_.join();
}

void FrameFeed::stop() {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
    changed_ = {};
    news_.notify_all();
}

void FrameFeed::want(std::size_t frame, bool playing) {
    const std::lock_guard lock(mutex_);
    frame = std::min(frame, index_->frameCount() - 1);
    playing_ = playing;
    if (frame != wanted_) {
        backwards_ = wanted_ && frame < *wanted_ && *wanted_ - frame <= behind_;
        wanted_ = frame;
        prefetchFailed_ = false;
        shown_.exact = false;
        shown_.failure.clear();
        ++unanswered_;
        if (const auto cached = cache_.find(frame); cached != cache_.end())
            show(frame, cached->second);
    }
    news_.notify_all();
}

void FrameFeed::grow(FrameIndexPtr index) {
    const std::lock_guard lock(mutex_);
    index_ = std::move(index);
    prefetchFailed_ = false;
    news_.notify_all();
}

void FrameFeed::setWidthNeeded(int pixels) {
    const std::lock_guard lock(mutex_);
    // In quarters of the video's size, so that resizing the window seldom empties the cache.
    const QSize full = index_->info.size;
    const int quarters = std::clamp(int(std::ceil(4.0 * pixels / full.width() - 0.1)), 1, 4);
    const QSize size = (full * quarters / 4).expandedTo({1, 1});
    if (size != size_)
        resize(size);
    news_.notify_all();
}

FrameFeed::Shown FrameFeed::shown() const {
    const std::lock_guard lock(mutex_);
    return shown_;
}

FrameFeed::Shown FrameFeed::waitForWanted() const {
    std::unique_lock lock(mutex_);
    news_.wait(lock, [&] { return shown_.exact || !shown_.failure.isEmpty() || stopped_; });
    return shown_;
}

qint64 FrameFeed::cachedBytes() const {
    const std::lock_guard lock(mutex_);
    return qint64(cache_.size()) * size_.width() * size_.height() * 4;
}

void FrameFeed::resize(QSize size) {
    size_ = size;
    cache_.clear();
    const qint64 frameBytes = qint64(size.width()) * size.height() * 4;
    const auto capacity = std::size_t(std::clamp<qint64>(cacheBytes_ / frameBytes, 1, mostCachedFrames));
    ahead_ = capacity / 6;
    behind_ = capacity - 1 - ahead_;
}

void FrameFeed::work() {
    std::unique_lock lock(mutex_);
    while (!stopped_) {
        reader_.grow(index_);
        const std::optional<std::size_t> frame = nextFrameToDecode();
        if (!frame) {
            news_.wait(lock);
            continue;
        }
        const std::size_t wanted = *wanted_;
        try {
            decodeTowards(*frame, lock);
        } catch (const std::exception& error) {
            if (!lock.owns_lock())
                lock.lock();
            if (wanted != *wanted_)
                continue;
            prefetchFailed_ = true;
            if (!cache_.contains(wanted)) {
                shown_.failure = QString::fromUtf8(error.what());
                news_.notify_all();
                if (changed_)
                    changed_();
            }
        }
    }
}

/// Chooses what to decode next: first the wanted frame, then those ahead of it, then those behind.
std::optional<std::size_t> FrameFeed::nextFrameToDecode() {
    if (!wanted_ || prefetchFailed_)
        return std::nullopt;
    const std::size_t wanted = *wanted_;
    if (!cache_.contains(wanted))
        return fillTowards(wanted, backwards_ ? behind_ : playing_ ? 0 : std::min(behind_, framesBeforeJump));
    if (!backwards_)
        for (std::size_t frame = wanted + 1; frame <= wanted + ahead_ && frame < index_->frameCount(); ++frame)
            if (!cache_.contains(frame))
                return frame;
    if (playing_ && !backwards_)
        return std::nullopt;

    std::size_t ready = 0;
    while (ready < wanted && cache_.contains(wanted - ready - 1))
        ++ready;
    // Going back costs a run from the keyframe, so it starts only once it can gain many frames.
    refilling_ = ready < std::min(wanted, behind_) && (refilling_ || ready <= behind_ / 2);
    return refilling_ ? std::optional(fillTowards(wanted - ready - 1, behind_ - ready - 1)) : std::nullopt;
}

/// The next frame of a run that ends at `frame` and starts up to `depth` before it.
std::size_t FrameFeed::fillTowards(std::size_t frame, std::size_t depth) const {
    const std::size_t first = std::max(frame - std::min(frame, depth), reader_.entryFor(frame));
    const std::optional<std::size_t> position = reader_.position();
    if (!position || *position < first || *position > frame)
        return first;
    return std::min(*position + 1, frame);
}

void FrameFeed::decodeTowards(std::size_t frame, std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    const bool arrived = reader_.stepTowards(frame);
    lock.lock();
    const bool keeps = arrived && !cache_.contains(frame);
    if (!keeps && !worthPreviewing())
        return;
    const QSize size = size_;
    lock.unlock();
    const QImage image = reader_.picture(size);
    lock.lock();

    if (keeps && size == size_)
        store(frame, image);
    if (keeps && frame == wanted_)
        show(frame, image);
    else if (worthPreviewing())
        show(*reader_.position(), image);
    else
        return;
    news_.notify_all();
    if (changed_)
        changed_();
}

/// Returns whether to show the frame just decoded in place of the wanted one. In scrubbing, frames are asked for faster
/// than they can be decoded, and the picture would otherwise freeze.
bool FrameFeed::worthPreviewing() const {
    const std::optional<std::size_t> position = reader_.position();
    return position && unanswered_ >= 2 && sinceShown_.elapsed() >= previewIntervalMs &&
           (shown_.image.isNull() || framesApart(*position, *wanted_) < framesApart(shown_.frame, *wanted_));
}

void FrameFeed::store(std::size_t frame, const QImage& image) {
    cache_[frame] = image;
    refilling_ = refilling_ && !cache_.contains(frame + 1);
    while (cache_.size() > behind_ + 1 + ahead_)
        cache_.erase(cache_.begin()->first + behind_ < *wanted_ ? cache_.begin() : std::prev(cache_.end()));
}

void FrameFeed::show(std::size_t frame, const QImage& image) {
    shown_ = {frame, index_->times[frame], image, frame == wanted_};
    unanswered_ = 0;
    sinceShown_.restart();
}

} // namespace rondo
