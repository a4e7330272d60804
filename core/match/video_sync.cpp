#include "match/video_sync.h"

#include <algorithm>

namespace rondo {
namespace {

/// Video seconds per match second from `points[index]` on.
double slopeAfter(const std::vector<SyncPoint>& points, std::size_t index) {
    if (index + 1 == points.size())
        return 1;
    const SyncPoint& from = points[index];
    const SyncPoint& to = points[index + 1];
    if (to.match.period != from.match.period || to.match.time == from.match.time)
        return 1;
    const double slope = double(to.video - from.video) / double(to.match.time - from.match.time);
    return std::abs(slope - 1) <= 0.01 ? slope : 1;
}

} // namespace

std::optional<Micros> VideoSync::toVideo(Moment moment) const {
    std::optional<std::size_t> anchor;
    for (std::size_t index = 0; index < points.size(); ++index)
        if (points[index].match.period == moment.period && (!anchor || points[index].match <= moment))
            anchor = index;
    if (!anchor)
        return std::nullopt;
    const Micros elapsed = moment.time - points[*anchor].match.time;
    return points[*anchor].video + std::llround(double(elapsed) * (elapsed > 0 ? slopeAfter(points, *anchor) : 1));
}

std::optional<Moment> VideoSync::toMatch(Micros video) const {
    if (points.empty())
        return std::nullopt;
    auto anchor = std::ranges::min_element(points, {}, &SyncPoint::video);
    for (auto point = points.begin(); point != points.end(); ++point)
        if (point->video <= video && point->video > anchor->video)
            anchor = point;
    const Micros elapsed = video - anchor->video;
    const double slope = elapsed > 0 ? slopeAfter(points, std::size_t(anchor - points.begin())) : 1;
    return anchor->match + std::llround(double(elapsed) / slope);
}

} // namespace rondo
