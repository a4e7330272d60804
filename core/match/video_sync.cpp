#include "match/video_sync.h"

#include <algorithm>

namespace rondo {
namespace {

using SyncPoints = std::span<const SyncPoint>;

SyncPoints pointsOfPeriod(const std::vector<SyncPoint>& points, int period) {
    const auto periodOf = [](const SyncPoint& point) { return point.match.period; };
    return {std::ranges::lower_bound(points, period, {}, periodOf),
            std::ranges::upper_bound(points, period, {}, periodOf)};
}

bool isDrift(const SyncPoint& from, const SyncPoint& to) {
    const Micros inMatch = to.match.time - from.match.time;
    const Micros inVideo = to.video - from.video;
    return inMatch > 0 && inVideo > 0 && std::abs(inVideo - inMatch) <= inMatch / 500 + oneSecond / 5;
}

Micros matchTimeOf(const SyncPoint& point) {
    return point.match.time;
}

Micros videoTimeOf(const SyncPoint& point) {
    return point.video;
}

using ClockOfPoint = Micros (*)(const SyncPoint&);

/// Carries `time` from one clock to the other by the points of one period.
std::optional<Micros> carry(SyncPoints points, Micros time, ClockOfPoint from, ClockOfPoint to,
                            VideoSync::InCut inCut) {
    if (points.empty())
        return std::nullopt;
    const auto next = std::ranges::upper_bound(points, time, {}, from);
    const SyncPoint& anchor = next == points.begin() ? *next : *std::prev(next);
    const Micros elapsed = time - from(anchor);
    if (next == points.begin() || next == points.end())
        return to(anchor) + elapsed;
    const Micros room = to(*next) - to(anchor);
    if (isDrift(anchor, *next))
        return to(anchor) + std::llround(double(elapsed) * double(room) / double(from(*next) - from(anchor)));
    if (elapsed >= room && inCut == VideoSync::InCut::Nothing)
        return std::nullopt;
    return to(anchor) + std::min(elapsed, room);
}

} // namespace

std::optional<Micros> VideoSync::toVideo(Moment moment, InCut inCut) const {
    const SyncPoints own = pointsOfPeriod(points, moment.period);
    std::optional<Micros> video = carry(own, moment.time, matchTimeOf, videoTimeOf, inCut);
    // Tracking may run on after the whistle, into where a video without its half-time shows the next period.
    for (const SyncPoint& other : points)
        if (video && other.match.period != moment.period && own.back().video < other.video && other.video <= *video)
            video = inCut == InCut::Nearest ? std::optional(other.video) : std::nullopt;
    return video;
}

std::optional<Moment> VideoSync::toMatch(Micros video, InCut inCut) const {
    if (points.empty())
        return std::nullopt;
    SyncPoint anchor = *std::ranges::min_element(points, {}, videoTimeOf);
    for (const SyncPoint& point : points)
        if (point.video <= video && point.video > anchor.video)
            anchor = point;
    return toMatch(video, anchor.match.period, inCut);
}

std::optional<Moment> VideoSync::toMatch(Micros video, int period, InCut inCut) const {
    const std::optional<Micros> time = carry(pointsOfPeriod(points, period), video, videoTimeOf, matchTimeOf, inCut);
    return time ? std::optional(Moment{period, *time}) : std::nullopt;
}

bool VideoSync::covers(int period) const {
    return !pointsOfPeriod(points, period).empty();
}

void VideoSync::add(SyncPoint point) {
    std::erase_if(points, [&](const SyncPoint& other) {
        const bool inOrder = other.match < point.match ? other.video < point.video
                                                       : other.match > point.match && other.video > point.video;
        return other.match.period == point.match.period && !inOrder;
    });
    points.insert(std::ranges::upper_bound(points, point.match, {}, &SyncPoint::match), point);
}

std::optional<VideoPlace> findInVideos(const std::vector<VideoSource>& videos, Moment moment, int angle) {
    const auto rank = [&](std::size_t source) { return videos[source].angle == angle ? -1 : videos[source].angle; };
    std::optional<VideoPlace> best;
    for (std::size_t source = 0; source < videos.size(); ++source) {
        const std::optional<Micros> time = videos[source].sync.toVideo(moment);
        if (time && *time >= 0 && *time < videos[source].duration && (!best || rank(source) < rank(best->source)))
            best = {source, *time};
    }
    return best;
}

} // namespace rondo
