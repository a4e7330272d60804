#include "ui/media/video/video_player.h"

#include "base/hand_over.h"

#include <QFileInfo>
#include <QThreadPool>

namespace rondo {

VideoPlayer::VideoPlayer(Jobs& jobs, QObject* parent) : QObject(parent), jobs_(jobs) {
    growthTimer_.setInterval(250);
    connect(&growthTimer_, &QTimer::timeout, this, &VideoPlayer::lookForMore);
}

VideoPlayer::~VideoPlayer() {
    closeFeed();
}

void VideoPlayer::show(const VideoSource* video, Micros time, double speed) {
    if (const QString path = video ? video->path : QString(); std::exchange(path_, path) != path)
        sinceLook_.invalidate();
    time_ = time;
    speed_ = speed;
    if (video)
        open(*video);
    update();
}

/// Looks at the file when the player comes to it, and then at most once a second.
bool VideoPlayer::isCurrent(File& file, const VideoSource& video) {
    if (file.video.turn != video.turn || file.video.continuedIn != video.continuedIn)
        return false;
    const bool isSame = std::exchange(file.video, video).fingerprint == video.fingerprint;
    // Whether a file that has grown is still the same recording is found out by reading on in it.
    const auto hasGrown = [&] {
        return file.index && file.index->canGrow &&
               (file.index->isGrowing || file.index->info.fingerprint == video.fingerprint ||
                QFileInfo(video.path).size() > file.index->bytes);
    };
    if (!isSame)
        return hasGrown();
    if (sinceLook_.isValid() && !sinceLook_.hasExpired(1000))
        return true;
    sinceLook_.start();
    const QDateTime changed = QFileInfo(video.path).metadataChangeTime();
    return std::exchange(file.changed, changed) == changed ||
           (file.index && (file.index->isGrowing || presenceOf(video) == VideoPresence::Present));
}

void VideoPlayer::open(const VideoSource& video) {
    if (const auto known = files_.find(video.path); known != files_.end() && isCurrent(*known, video))
        return;
    const int opening = ++openings_;
    files_.insert(video.path,
                  {.video = video, .changed = QFileInfo(video.path).metadataChangeTime(), .opening = opening});
    const auto settle = [this, video, opening](FrameIndexPtr index, const QString& failure) {
        const auto file = files_.find(video.path);
        if (file == files_.end() || file->opening != opening)
            return;
        file->index = std::move(index);
        file->failure = failure;
        if (!file->index)
            file->presence = presenceOf(video);
        else if (file->index->canGrow)
            growthTimer_.start();
        update();
        emit changed();
    };
    const auto stopped = [settle](const QString& message) {
        settle(nullptr, message.isEmpty() ? tr("Opening the video was cancelled.") : message);
    };
    jobs_.run(
        {.title = tr("Opening %1").arg(QFileInfo(video.path).fileName()), .stopped = stopped}, this,
        [video](const Progress& progress) { return indexVideo(video, progress); },
        [settle](FrameIndexPtr index) { settle(std::move(index), {}); });
}

void VideoPlayer::lookForMore() {
    // Recorders write whole groups of pictures, which may lie ten seconds apart.
    constexpr qint64 longestPauseMs = 12'000;
    for (File& file : files_) {
        if (!file.index || !file.index->canGrow || file.isReadingMore)
            continue;
        if (QFileInfo(file.video.path).size() > file.index->bytes)
            readMore(file, true);
        else if (file.index->isGrowing && file.sinceGrowth.hasExpired(longestPauseMs))
            readMore(file, false);
    }
}

void VideoPlayer::readMore(File& file, bool isGrowing) {
    const auto settle = [this, path = file.video.path, opening = file.opening](FrameIndexPtr index) {
        // A file can be caught with its last part half written.
        constexpr int mostFailures = 5;
        const auto found = files_.find(path);
        if (found == files_.end() || found->opening != opening)
            return;
        found->isReadingMore = false;
        if (!index) {
            if (++found->failedReadings > mostFailures || !found->index->isGrowing)
                open(files_.take(path).video);
            return;
        }
        if (fed_ == found->index && fed_->isGrowing && index->isGrowing)
            feed_->grow(fed_ = index);
        found->index = std::move(index);
        found->failedReadings = 0;
        found->sinceGrowth.start();
        update();
        emit grown(path);
        emit changed();
    };
    file.isReadingMore = true;
    jobs_.run(
        {.stopped = [settle](const QString&) { settle(nullptr); }}, this,
        [known = file.index, isGrowing](const Progress& progress) { return indexMore(*known, isGrowing, progress); },
        settle);
}

void VideoPlayer::forget() {
    growthTimer_.stop();
    files_.clear();
    closeFeed();
    show(nullptr, 0, 0);
}

void VideoPlayer::setWidthNeeded(int pixels) {
    widthNeeded_ = pixels;
    if (feed_)
        feed_->setWidthNeeded(pixels);
}

void VideoPlayer::setMuted(bool muted) {
    muted_ = muted;
    update();
}

FrameFeed::Shown VideoPlayer::shown() const {
    const File file = files_.value(path_);
    return file.index && file.index == fed_ ? feed_->shown() : FrameFeed::Shown{.failure = file.failure};
}

void VideoPlayer::update() {
    const FrameIndexPtr index = indexOf(path_);
    if (index && index != fed_) {
        closeFeed();
        fed_ = index;
        feed_ = std::make_unique<FrameFeed>(
            index, [this] { QMetaObject::invokeMethod(this, &VideoPlayer::changed, Qt::QueuedConnection); });
        feed_->setWidthNeeded(widthNeeded_);
    }
    if (index)
        feed_->want(index->frameAt(time_), speed_ != 0);
    if (index && index->info.hasSound && speed_ == 1 && !muted_)
        speaker_.follow(index, time_);
    else
        speaker_.silence();
}

/// The feed may be in the middle of a seek, so it is destroyed on another thread and the window does not wait.
void VideoPlayer::closeFeed() {
    fed_.reset();
    if (!feed_)
        return;
    feed_->stop();
    handOver(feed_.get());
    QThreadPool::globalInstance()->start([feed = feed_.release()] {
        takeOver(feed);
        delete feed;
    });
}

} // namespace rondo
