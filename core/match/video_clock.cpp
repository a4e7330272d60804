#include "match/video_clock.h"

#include "base/tr.h"

#include <algorithm>
#include <utility>

namespace rondo {
VideoClock::VideoClock(const Match& match) {
    Micros end = addVideos(match);
    if (!followsVideo())
        sync_ = match.tagClock;
    for (const Period& period : match.periods) {
        const Stretch span = match.tracks(period.number()) ? match.tracks(period.number())->span() : period.span;
        if (!sync_.toVideo(span.start())) {
            periodsJoined_ |= !sync_.points.empty();
            const Moment start = match.kickOff(span.period);
            sync_.points.push_back({start, std::max(end, start.time)});
        }
        end = std::max(end, *sync_.toVideo({span.period, span.end}));
    }
    if (sync_.points.empty())
        sync_.points.push_back({});
    std::ranges::sort(sync_.points, {}, &SyncPoint::match);
    // The parts of one recording have the same points.
    sync_.points.erase(std::unique(sync_.points.begin(), sync_.points.end()), sync_.points.end());
}

Micros VideoClock::addVideos(const MatchSetup& match) {
    std::vector<const VideoSource*> files;
    for (const VideoSource& video : match.videos)
        if (!video.sync.points.empty())
            files.push_back(&video);
    std::ranges::stable_sort(
        files, {}, [](const VideoSource* video) { return std::pair(video->angle, video->sync.points[0].match); });
    Micros end = 0;
    for (const VideoSource* video : files) {
        if (video->angle != files.front()->angle)
            break;
        for (const SyncPoint& point : video->sync.points)
            sync_.points.push_back({point.match, end + point.video});
        end += video->duration;
        ++videoFiles_;
    }
    return end;
}

Micros VideoClock::toVideo(Moment moment) const {
    return sync_.toVideo(moment).value_or(moment.time);
}

QStringList VideoClock::caveats() const {
    QStringList caveats;
    if (videoFiles_ > 1)
        caveats << Tr::tr("Times count through the %n video file(s) joined end to end.", nullptr, videoFiles_);
    if (periodsJoined_)
        caveats << (followsVideo() ? Tr::tr("Periods that are not synced follow the end of the video.")
                                   : Tr::tr("No video is synced, so times count through the periods with no break."));
    return caveats;
}

QString guessedTagClockNote() {
    return Tr::tr("The Sportscode tags are on their video's clock, which is taken to start at kick-off and to have no "
                  "break. They move to their exact places once you have synced the video.");
}

void placeTagsByVideo(Match& match) {
    const auto isSynced = [&](const Period& period) {
        return period.number() == shootOutPeriod || std::ranges::any_of(match.videos, [&](const VideoSource& video) {
                   return video.angle == 0 && video.sync.covers(period.number());
               });
    };
    if (match.tagClock.points.empty() || !std::ranges::all_of(match.periods, isSynced))
        return;
    Match unsynced;
    unsynced.periods = match.periods;
    unsynced.tracking = match.tracking;
    if (VideoClock(unsynced).sync() != match.tagClock) // the timeline marks its own kick-offs
        return;
    const VideoSync guess = std::exchange(match.tagClock, {});
    const VideoClock clock(match);
    for (Event& tag : match.events) {
        const std::optional<Micros> video = guess.toVideo(tag.at);
        if (!video || tag.source != Source::Labelled || tag.providerId.isEmpty() || !tag.goesByCode())
            continue;
        const Moment before = std::exchange(tag.at, clock.toMatch(*video));
        // The last period may have been lengthened for this tag. It grows again below, as far as it must.
        if (Stretch& last = match.periods.back().span;
            before.period == last.period && tag.endTime.value_or(before.time) + 1 >= last.end)
            last.end = last.begin + 1;
        if (tag.endTime)
            *tag.endTime += tag.at.time - before.time;
    }
    std::erase(match.warnings, Warning{guessedTagClockNote()});
    match.orderEvents();
    match.coverContent();
}

} // namespace rondo
