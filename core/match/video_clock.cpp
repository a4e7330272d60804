#include "match/video_clock.h"

#include "base/tr.h"
#include <algorithm>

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

} // namespace rondo
