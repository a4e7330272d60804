#include "ui/media/video/video_deck.h"

#include "base/error.h"
#include "media/sync/sync_points.h"

namespace rondo {

VideoDeck& VideoDeck::of(Workspace& workspace) {
    auto* deck = workspace.findChild<VideoDeck*>();
    return deck ? *deck : *new VideoDeck(workspace);
}

VideoDeck::VideoDeck(Workspace& workspace) : QObject(&workspace), workspace_(workspace), player_(workspace.jobs()) {
    ticker_.setInterval(16);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        const Micros time = loose_->time + sinceTick_.nsecsElapsed() / 1000;
        sinceTick_.start();
        if (time >= workspace_.match().videos[loose_->source].duration)
            playAlone(false);
        moveAlone({loose_->source, time});
    });
    connect(&player_, &VideoPlayer::changed, this, &VideoDeck::moved);
    connect(&workspace.playhead(), &Playhead::moved, this, &VideoDeck::follow);
    connect(&workspace.playhead(), &Playhead::stateChanged, this, [this] {
        const Playhead& playhead = workspace_.playhead();
        const bool canFollow = findInVideos(workspace_.match().videos, playhead.moment()).has_value();
        const bool rejoins = loose_ && playhead.playing() && canFollow;
        rejoins ? rejoin() : follow();
    });
    connect(&workspace, &Workspace::matchReplaced, this, [this] {
        paths_.clear();
        angle_ = 0;
        loose_.reset();
        ticker_.stop();
        player_.forget();
    });
    connect(&workspace, &Workspace::matchChanged, this, &VideoDeck::adoptVideos);
    adoptVideos();
}

void VideoDeck::adoptVideos() {
    const std::vector<VideoSource>& videos = workspace_.match().videos;
    QStringList paths;
    for (const VideoSource& video : videos)
        paths << video.path;
    const QStringList known = std::exchange(paths_, paths);
    workspace_.playhead().setStepper([this](Moment from, int frames) { return step(from, frames); });
    if (paths != known) {
        loose_.reset();
        ticker_.stop();
        // A new video, or the only ones of a match just opened, can show nothing before they are synced.
        const bool showsSomething = known.empty() && std::ranges::any_of(videos, [](const VideoSource& video) {
                                        return !video.sync.points.empty();
                                    });
        for (std::size_t source = videos.size(); source-- > 0 && !showsSomething;)
            if (videos[source].sync.points.empty() && !known.contains(videos[source].path))
                loose_ = {source, 0};
        if (loose_)
            QTimer::singleShot(0, this, [this] {
                if (loose_ && loose_->time == 0)
                    lookForKickOff(loose_->source, firstUnsyncedPeriod(workspace_.match(), loose_->source));
            });
    }
    emit modeChanged();
    follow();
}

void VideoDeck::setWatched(bool watched) {
    watched_ = watched;
    if (!watched)
        playAlone(false);
    follow();
}

void VideoDeck::retry() {
    player_.forget();
    follow();
}

void VideoDeck::follow() {
    const Playhead& playhead = workspace_.playhead();
    const double speed = loose_ ? double(playingAlone()) : playhead.playing() ? playhead.speed() : 0;
    const std::optional<VideoPlace> shown = watched_ ? place() : std::nullopt;
    player_.show(shown ? workspace_.match().videos[shown->source].path : QString(), shown ? shown->time : 0, speed);
    emit moved();
}

std::optional<VideoPlace> VideoDeck::place() const {
    const std::vector<VideoSource>& videos = workspace_.match().videos;
    return loose_ && loose_->source < videos.size() ? loose_
                                                    : findInVideos(videos, workspace_.playhead().moment(), angle_);
}

std::optional<VideoPlace> VideoDeck::frameFrom(std::optional<VideoPlace> from, int frames) const {
    const FrameIndexPtr index = from ? player_.indexOf(workspace_.match().videos[from->source].path) : nullptr;
    const qint64 frame = index ? qint64(index->frameAt(from->time)) + frames : -1;
    if (frame < 0 || frame >= qint64(index->frameCount()))
        return std::nullopt;
    return VideoPlace{from->source, index->times[std::size_t(frame)]};
}

std::optional<Moment> VideoDeck::step(Moment from, int frames) const {
    const std::vector<VideoSource>& videos = workspace_.match().videos;
    const std::optional<VideoPlace> frame =
        loose_ ? std::nullopt : frameFrom(findInVideos(videos, from, angle_), frames);
    return frame ? videos[frame->source].sync.toMatch(frame->time, from.period) : std::nullopt;
}

int VideoDeck::angle() const {
    const std::optional<VideoPlace> shown = place();
    return shown ? workspace_.match().videos[shown->source].angle : angle_;
}

std::set<int> VideoDeck::angles() const {
    std::set<int> angles;
    for (const VideoSource& video : workspace_.match().videos)
        angles.insert(video.angle);
    return angles;
}

void VideoDeck::nextAngle() {
    const std::set<int> all = angles();
    if (all.size() < 2)
        return;
    const auto next = all.upper_bound(angle_);
    angle_ = next == all.end() ? *all.begin() : *next;
    rejoin();
    if (angle() != angle_)
        emit workspace_.noticed(tr("Camera %1 has no synced picture of this moment.").arg(angle_ + 1));
}

void VideoDeck::moveAlone(VideoPlace place) {
    place.time = std::max<Micros>(0, std::min(place.time, workspace_.match().videos[place.source].duration - 1));
    const std::optional<VideoPlace> before = std::exchange(loose_, place);
    if (!before)
        workspace_.playhead().pause();
    if (!before || before->source != place.source)
        emit modeChanged();
    follow();
}

void VideoDeck::stepAlone(int frames) {
    playAlone(false);
    if (const std::optional<VideoPlace> frame = frameFrom(place(), frames))
        moveAlone(*frame);
}

void VideoDeck::playAlone(bool playing) {
    if (!loose_ || playing == playingAlone())
        return;
    playing ? ticker_.start() : ticker_.stop();
    sinceTick_.start();
    emit modeChanged();
    follow();
}

void VideoDeck::rejoin() {
    loose_.reset();
    ticker_.stop();
    emit modeChanged();
    follow();
}

void VideoDeck::lookForKickOff(std::size_t source, int period) {
    const Match& match = workspace_.match();
    if (match.findPeriod(period))
        workspace_.playhead().seek(proposeKickOff(match, period));
    moveAlone({source, likelyKickOffInVideo(match, source, period)});
}

void VideoDeck::markKickOff(int period) {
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

void VideoDeck::goOnToNextKickOff(std::size_t source, int period) {
    if (const std::optional<std::size_t> next = sourceOfNextKickOff(workspace_.match(), source, period))
        lookForKickOff(*next, firstUnsyncedPeriod(workspace_.match(), *next));
}

void VideoDeck::addSyncPoint() {
    const Moment moment = workspace_.playhead().moment();
    const std::optional<VideoPlace> frame = frameFrom(place());
    if (!frame)
        return;
    const bool isFirst = !workspace_.match().videos[frame->source].sync.covers(moment.period);
    const auto add = [=](Match& match) { setSyncPoint(match, frame->source, {moment, frame->time}); };
    if (editSync(tr("Add sync point"), add, frame) && isFirst)
        goOnToNextKickOff(frame->source, moment.period);
}

bool VideoDeck::editSync(const QString& text, const Document::Change& change, std::optional<VideoPlace> frame) {
    try {
        workspace_.edit(text, change);
    } catch (const Error& error) {
        emit workspace_.failed(error.message());
        return false;
    }
    frame ? goTo(*frame) : rejoin();
    return true;
}

void VideoDeck::goTo(VideoPlace place) {
    const std::optional<Moment> moment = momentInVideo(workspace_.match(), place);
    if (!moment)
        return moveAlone(place);
    angle_ = workspace_.match().videos[place.source].angle;
    workspace_.playhead().seek(*moment);
    rejoin();
}

} // namespace rondo
