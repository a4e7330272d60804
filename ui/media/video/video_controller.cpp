#include "ui/media/video/video_controller.h"

#include "base/error.h"
#include "media/sync/sync_points.h"

namespace rondo {

VideoController& VideoController::of(Workspace& workspace) {
    auto* controller = workspace.findChild<VideoController*>();
    return controller ? *controller : *new VideoController(workspace);
}

VideoController::VideoController(Workspace& workspace)
    : QObject(&workspace), workspace_(workspace), player_(workspace.jobs()), live_(workspace) {
    live_.watch(player_);
    ticker_.setInterval(16);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        const Micros time = detached_->time + sinceTick_.nsecsElapsed() / 1000;
        sinceTick_.start();
        if (time >= workspace_.match().videos[detached_->source].duration)
            playAlone(false);
        moveAlone({detached_->source, time});
    });
    connect(&player_, &VideoPlayer::changed, this, &VideoController::moved);
    connect(&workspace.playhead(), &Playhead::moved, this, &VideoController::follow);
    connect(&workspace.playhead(), &Playhead::stateChanged, this, [this] {
        const Playhead& playhead = workspace_.playhead();
        const bool canFollow = findInVideos(workspace_.match().videos, playhead.moment()).has_value();
        const bool rejoins = detached_ && playhead.playing() && canFollow;
        rejoins ? rejoin() : follow();
    });
    connect(&workspace, &Workspace::matchReplaced, this, [this] {
        paths_.clear();
        angle_ = 0;
        detached_.reset();
        ticker_.stop();
        player_.forget();
    });
    workspace.onChange(MatchPart::Videos | MatchPart::Facts, this, &VideoController::adoptVideos);
    adoptVideos();
}

void VideoController::adoptVideos() {
    const std::vector<VideoSource>& videos = workspace_.match().videos;
    QStringList paths;
    for (const VideoSource& video : videos)
        paths << video.path;
    const QStringList known = std::exchange(paths_, paths);
    workspace_.playhead().setStepper([this](Moment from, int frames) { return step(from, frames); });
    if (paths != known) {
        detached_.reset();
        ticker_.stop();
        // A new video, or the only ones of a match just opened, can show nothing before they are synced.
        const bool showsSomething = known.empty() && std::ranges::any_of(videos, [](const VideoSource& video) {
                                        return !video.sync.points.empty();
                                    });
        for (std::size_t source = videos.size(); source-- > 0 && !showsSomething;)
            if (videos[source].sync.points.empty() && !known.contains(videos[source].path))
                detached_ = {source, 0};
        if (detached_)
            QTimer::singleShot(0, this, [this] {
                if (detached_ && detached_->time == 0)
                    lookForKickOff(detached_->source, firstUnsyncedPeriod(workspace_.match(), detached_->source));
            });
    }
    emit modeChanged();
    follow();
}

void VideoController::setWatched(bool watched) {
    watched_ = watched;
    if (!watched)
        playAlone(false);
    follow();
}

void VideoController::retry() {
    player_.forget();
    follow();
}

void VideoController::follow() {
    const Playhead& playhead = workspace_.playhead();
    const double speed = detached_ ? double(playingAlone()) : playhead.playing() ? playhead.speed() : 0;
    const std::optional<VideoPlace> shown = watched_ ? place() : std::nullopt;
    player_.show(shown ? &workspace_.match().videos[shown->source] : nullptr, shown ? shown->time : 0, speed);
    emit moved();
}

std::optional<VideoPlace> VideoController::place() const {
    const std::vector<VideoSource>& videos = workspace_.match().videos;
    return detached_ && detached_->source < videos.size()
               ? detached_
               : findInVideos(videos, workspace_.playhead().moment(), angle_);
}

std::optional<VideoPlace> VideoController::frameFrom(std::optional<VideoPlace> from, int frames) const {
    const FrameIndexPtr index = from ? player_.indexOf(workspace_.match().videos[from->source].path) : nullptr;
    const qint64 frame = index ? qint64(index->frameAt(from->time)) + frames : -1;
    if (frame < 0 || frame >= qint64(index->frameCount()))
        return std::nullopt;
    return VideoPlace{from->source, index->times[std::size_t(frame)]};
}

std::optional<Moment> VideoController::step(Moment from, int frames) const {
    const std::vector<VideoSource>& videos = workspace_.match().videos;
    const std::optional<VideoPlace> frame =
        detached_ ? std::nullopt : frameFrom(findInVideos(videos, from, angle_), frames);
    return frame ? videos[frame->source].sync.toMatch(frame->time, from.period) : std::nullopt;
}

int VideoController::angle() const {
    const std::optional<VideoPlace> shown = place();
    return shown ? workspace_.match().videos[shown->source].angle : angle_;
}

std::set<int> VideoController::angles() const {
    std::set<int> angles;
    for (const VideoSource& video : workspace_.match().videos)
        angles.insert(video.angle);
    return angles;
}

void VideoController::nextAngle() {
    const std::set<int> all = angles();
    if (all.size() < 2)
        return;
    const auto next = all.upper_bound(angle_);
    angle_ = next == all.end() ? *all.begin() : *next;
    rejoin();
    if (angle() != angle_)
        emit workspace_.noticed(tr("Camera %1 has no synced picture of this moment.").arg(angle_ + 1));
}

void VideoController::moveAlone(VideoPlace place) {
    place.time = std::max<Micros>(0, std::min(place.time, workspace_.match().videos[place.source].duration - 1));
    const std::optional<VideoPlace> before = std::exchange(detached_, place);
    if (!before)
        workspace_.playhead().pause();
    if (!before || before->source != place.source)
        emit modeChanged();
    follow();
}

void VideoController::stepAlone(int frames) {
    playAlone(false);
    if (const std::optional<VideoPlace> frame = frameFrom(place(), frames))
        moveAlone(*frame);
}

void VideoController::playAlone(bool playing) {
    if (!detached_ || playing == playingAlone())
        return;
    playing ? ticker_.start() : ticker_.stop();
    sinceTick_.start();
    emit modeChanged();
    follow();
}

void VideoController::rejoin() {
    detached_.reset();
    ticker_.stop();
    emit modeChanged();
    follow();
}

void VideoController::lookForKickOff(std::size_t source, int period) {
    const Match& match = workspace_.match();
    if (match.findPeriod(period))
        workspace_.playhead().seek(proposeKickOff(match, period));
    moveAlone({source, likelyKickOffInVideo(match, source, period)});
}

void VideoController::markKickOff(int period) {
    const std::optional<VideoPlace> frame = frameFrom(place());
    if (!frame)
        return;
    const bool isNew = !workspace_.match().videos[frame->source].sync.covers(period);
    const auto mark = [=](Match& match) { rondo::markKickOff(match, frame->source, period, frame->time); };
    if (!editSync(tr("Mark kick-off"), mark, frame))
        return;
    emit workspace_.noticed(
        tr("%1: kick-off marked at %2 in the video.").arg(periodName(period), formatDuration(frame->time, 2)));
    if (isNew)
        goOnToNextKickOff(frame->source, period);
}

void VideoController::goOnToNextKickOff(std::size_t source, int period) {
    if (const std::optional<std::size_t> next = sourceOfNextKickOff(workspace_.match(), source, period))
        lookForKickOff(*next, firstUnsyncedPeriod(workspace_.match(), *next));
}

void VideoController::addSyncPoint() {
    const Moment moment = workspace_.playhead().moment();
    const std::optional<VideoPlace> frame = frameFrom(place());
    if (!frame)
        return;
    const bool isFirst = !workspace_.match().videos[frame->source].sync.covers(moment.period);
    const auto add = [=](Match& match) { setSyncPoint(match, frame->source, {moment, frame->time}); };
    if (editSync(tr("Add sync point"), add, frame) && isFirst)
        goOnToNextKickOff(frame->source, moment.period);
}

bool VideoController::editSync(const QString& text, const Document::Change& change, std::optional<VideoPlace> frame) {
    try {
        workspace_.edit(text, change);
    } catch (const Error& error) {
        emit workspace_.failed(error.message());
        return false;
    }
    frame ? goTo(*frame) : rejoin();
    return true;
}

void VideoController::goTo(VideoPlace place) {
    const std::optional<Moment> moment = momentInVideo(workspace_.match(), place);
    if (!moment)
        return moveAlone(place);
    angle_ = workspace_.match().videos[place.source].angle;
    workspace_.playhead().seek(*moment);
    rejoin();
}

} // namespace rondo
