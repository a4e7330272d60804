#include "document/playhead.h"

#include "match/frame_step.h"

namespace rondo {

Playhead::Playhead() : match_(std::make_shared<Match>()) {
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(16);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        const Micros elapsed = sinceTick_.nsecsElapsed() / 1000;
        sinceTick_.start();
        advance(elapsed);
    });
}

void Playhead::setMatch(MatchPtr match) {
    match_ = std::move(match);
    moment_ = clamped(moment_);
}

Moment Playhead::clamped(Moment moment) const {
    if (match_->periods.empty())
        return {};
    const Period* period = match_->findPeriod(moment.period);
    if (!period)
        return match_->periods.front().span.start();
    return {moment.period, std::max(period->span.begin, std::min(moment.time, period->span.end - 1))};
}

Moment Playhead::shifted(Micros by) const {
    const Period* period = match_->findPeriod(moment_.period);
    const Moment target = moment_ + by;
    if (period && target.time >= period->span.end && period != &match_->periods.back())
        return (period + 1)->span.start();
    if (period && target.time < period->span.begin && period != &match_->periods.front())
        return {(period - 1)->number(), (period - 1)->span.end - 1};
    return clamped(target);
}

void Playhead::moveTo(Moment moment) {
    moment_ = clamped(moment);
    emit moved(moment_);
}

void Playhead::seek(Moment moment) {
    if (!clips_.empty() && !clips_[clipIndex_].contains(moment))
        endClips();
    moveTo(moment);
}

void Playhead::jump(Micros by) {
    seek(shifted(by));
}

void Playhead::step(int frames) {
    pause();
    if (const std::optional<Moment> videoFrame = stepper_ ? stepper_(moment_, frames) : std::nullopt)
        return jump(videoFrame->period == moment_.period ? videoFrame->time - moment_.time : frames * oneSecond);
    const PeriodTracks* tracks = match_->tracks(moment_.period);
    if (!tracks)
        return jump(frames * usualFrameStep);
    const auto shown = qint64(tracks->frameAt(moment_.time));
    const bool pastFrame = tracks->times[shown] < moment_.time;
    const qint64 target =
        shown + frames + (frames < 0 && pastFrame) - (frames > 0 && tracks->times[shown] > moment_.time);
    if (target >= 0 && target < qint64(tracks->frameCount()))
        seek({moment_.period, tracks->times[target]});
    else
        jump(frames * tracks->frameInterval());
}

void Playhead::play() {
    if (playing() || match_->periods.empty())
        return;
    if (speed_ > 0 && shifted(1) == moment_)
        seek(match_->periods.front().span.start());
    sinceTick_.start();
    ticker_.start();
    emit stateChanged();
}

void Playhead::pause() {
    if (!playing())
        return;
    ticker_.stop();
    emit stateChanged();
}

void Playhead::setSpeed(double speed) {
    if (std::exchange(speed_, speed) != speed)
        emit stateChanged();
}

void Playhead::changeSpeed(int steps) {
    const auto index = std::ranges::lower_bound(speeds, std::abs(speed_)) - speeds.begin() + steps;
    setSpeed(std::copysign(speeds[std::clamp<std::ptrdiff_t>(index, 0, speeds.size() - 1)], speed_));
}

void Playhead::setLooping(bool looping) {
    if (std::exchange(looping_, looping) == looping)
        return;
    if (!looping) {
        endClips();
    } else if (clips_.empty()) {
        constexpr Micros reach = 3 * oneSecond;
        clips_ = {{moment_.period, moment_.time - reach, moment_.time + reach}};
        emit clipChanged();
    }
    emit stateChanged();
}

void Playhead::playClips(std::vector<Stretch> clips, std::size_t first) {
    if (first >= clips.size())
        return;
    clips_ = std::move(clips);
    setSpeed(std::abs(speed_));
    enterClip(first);
    sinceTick_.start();
    play();
}

void Playhead::enterClip(std::size_t index) {
    clipIndex_ = index;
    moveTo(clips_[index].start());
    emit clipChanged();
}

void Playhead::endClips() {
    clips_.clear();
    clipIndex_ = 0;
    emit clipChanged();
    if (std::exchange(looping_, false))
        emit stateChanged();
}

void Playhead::advance(Micros elapsed) {
    const Micros by = std::llround(double(elapsed) * speed_);
    if (by == 0)
        return;
    if (clips_.empty()) {
        const Moment next = shifted(by);
        return next == moment_ ? pause() : moveTo(next);
    }
    const Stretch clip = clips_[clipIndex_];
    const Moment next = moment_ + by;
    if (clip.contains(next) && clamped(next) == next)
        return moveTo(next);
    const Moment last{clip.period, clip.end - 1};
    if (by < 0)
        return looping_ ? moveTo(last) : endClips();
    if (clipIndex_ + 1 < clips_.size() || looping_)
        return enterClip((clipIndex_ + 1) % clips_.size());
    moveTo(last);
    pause();
    endClips();
}

} // namespace rondo
