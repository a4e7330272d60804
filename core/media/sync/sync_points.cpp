#include "media/sync/sync_points.h"

#include "match/live_clock.h"
#include "match/video_clock.h"
#include "media/sync/footage_clock.h"
#include "media/sync/recordings.h"

namespace rondo {

Micros likelyKickOffInVideo(const Match& match, std::size_t source, int period) {
    const VideoSync& sync = match.videos[source].sync;
    if (const std::optional<Micros> marked = sync.toVideo(proposeKickOff(match, period)))
        return *marked;
    // A camera that ran through the break has the kick-offs as far apart as they were in the day.
    const Period* own = match.findPeriod(period);
    const Micros length = own ? own->span.duration() : 0;
    const std::optional<Micros> apart = timeSinceKickOffBefore(match, period);
    if (const std::optional<Micros> earlier = apart ? sync.toVideo(Moment{period - 1, 0}) : std::nullopt;
        earlier && *earlier + *apart + length / 2 < match.videos[source].duration)
        return *earlier + *apart;
    const Period* before = match.findPeriod(period - 1);
    return before ? sync.toVideo({before->number(), before->span.end}, VideoSync::InCut::Nearest).value_or(0) : 0;
}

int firstUnsyncedPeriod(const Match& match, std::size_t source) {
    for (const Period& period : match.periods) {
        const auto shows = [&](const VideoSource& video) {
            return video.angle == match.videos[source].angle && video.sync.covers(period.number());
        };
        if (std::ranges::none_of(match.videos, shows))
            return period.number();
    }
    return match.periods.empty() ? 1 : match.periods.front().number();
}

std::optional<std::size_t> sourceOfNextKickOff(const Match& match, std::size_t source, int period) {
    const Period* next = match.findPeriod(firstUnsyncedPeriod(match, source));
    if (!next || next->number() <= period)
        return std::nullopt;
    const VideoSource& video = match.videos[source];
    const Micros likely = likelyKickOffInVideo(match, source, next->number());
    Micros recorded = 0;
    std::size_t likelyPart = source;
    for (std::optional<std::size_t> part = source; part; part = nextPartOf(match.videos, *part)) {
        if (recorded <= likely)
            likelyPart = *part;
        recorded += match.videos[*part].duration;
    }
    if (recorded - likely > next->span.duration() / 2)
        return likelyPart;
    for (std::size_t other = source + 1; other < match.videos.size(); ++other)
        if (match.videos[other].angle == video.angle && match.videos[other].sync.points.empty())
            return other;
    return std::nullopt;
}

std::optional<Moment> momentInVideo(const MatchSetup& match, VideoPlace place) {
    for (auto period = match.periods.rbegin(); period != match.periods.rend(); ++period) {
        const std::optional<Moment> moment = match.videos[place.source].sync.toMatch(place.time, period->number());
        if (moment && period->span.contains(*moment))
            return moment;
    }
    return std::nullopt;
}

std::vector<SyncPoint> editablePoints(const Match& match, std::size_t source) {
    std::vector<SyncPoint> points = match.videos[source].sync.points;
    if (setsClock(match, source))
        std::erase_if(points, [](const SyncPoint& point) { return point.match.time != 0; });
    // The parts of a recording share their points, and each is edited in the part that shows it.
    std::erase_if(points, [&](const SyncPoint& point) {
        return (point.video < 0 && !startsRecording(match.videos, source)) ||
               (point.video >= match.videos[source].duration && nextPartOf(match.videos, source));
    });
    return points;
}

std::vector<int> markablePeriods(const Match& match, std::size_t source) {
    std::vector<int> periods;
    for (const Period& period : match.periods)
        periods.push_back(period.number());
    if (setsClock(match, source) && periods.back() < shootOutPeriod)
        periods.push_back(periods.back() + 1);
    return periods;
}

void markKickOff(Match& match, std::size_t source, int period, Micros video) {
    const Moment kickOff = proposeKickOff(match, period);
    // An existing point this near is replaced. It marks the same moment, and keeping both would make the video jump.
    constexpr Micros nearby = 5 * oneSecond;
    if (!setsClock(match, source))
        std::erase_if(match.videos[source].sync.points, [&](const SyncPoint& point) {
            return point.match.period == period && point.match < kickOff + nearby;
        });
    setSyncPoint(match, source, {kickOff, video});
}

void setSyncPoint(Match& match, std::size_t source, SyncPoint point) {
    if (!setsClock(match, source)) {
        match.videos[source].sync.add(point);
        shareSync(match.videos, source);
        return placeTagsByVideo(match);
    }
    KickOffs kickOffs = kickOffsOf(match);
    kickOffs[point.match.period] = footageStart(match, source) + point.video - point.match.time;
    setKickOffs(match, kickOffs);
}

void removeSyncPoint(Match& match, std::size_t source, SyncPoint point) {
    if (!setsClock(match, source)) {
        std::erase(match.videos[source].sync.points, point);
        return shareSync(match.videos, source);
    }
    KickOffs kickOffs = kickOffsOf(match);
    kickOffs.erase(point.match.period);
    kickOffs.try_emplace(1, 0);
    setKickOffs(match, kickOffs);
}

} // namespace rondo
