#include "ui/media/video/video_player.h"

#include "base/hand_over.h"

#include <QFileInfo>
#include <QThreadPool>

namespace rondo {

VideoPlayer::VideoPlayer(Jobs& jobs, QObject* parent) : QObject(parent), jobs_(jobs) {}

VideoPlayer::~VideoPlayer() {
    closeFeed();
}

void VideoPlayer::show(const QString& path, Micros time, double speed) {
    path_ = path;
    time_ = time;
    speed_ = speed;
    open(path);
    update();
}

void VideoPlayer::open(const QString& path) {
    if (path.isEmpty() || files_.contains(path))
        return;
    files_.insert(path, {});
    const auto settle = [this, path, generation = generation_](const File& file) {
        if (generation != generation_)
            return;
        files_.insert(path, file);
        update();
        emit changed();
    };
    const auto stopped = [settle](const QString& message) {
        settle({.failure = message.isEmpty() ? tr("Opening the video was cancelled.") : message});
    };
    jobs_.run(
        {.title = tr("Opening %1").arg(QFileInfo(path).fileName()), .stopped = stopped}, this,
        [path](const Progress& progress) { return indexVideo(path, progress); },
        [settle](FrameIndexPtr index) { settle({std::move(index)}); });
}

void VideoPlayer::forget() {
    ++generation_;
    files_.clear();
    closeFeed();
    show({}, 0, 0);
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
