#include "io/read/complete/event_fit.h"

#include "base/statistics.h"
#include "base/tr.h"

namespace rondo {
namespace {

struct PlacePair {
    Point event;
    Point ball;
};

double medianMiss(const std::vector<PlacePair>& pairs, Point signs) {
    std::vector<double> misses;
    for (const PlacePair& pair : pairs)
        misses.push_back(distance({pair.event.x * signs.x, pair.event.y * signs.y}, pair.ball));
    return median(std::move(misses));
}

} // namespace

void mirrorEvent(Event& event, Point signs) {
    const auto mirror = [&](Point& place) { place = {place.x * signs.x, place.y * signs.y}; };
    mirror(event.place);
    mirror(event.endPlace);
    if (event.shot)
        for (FramePlayer& player : event.shot->freezeFrame)
            mirror(player.place);
}

std::vector<Warning> fitEventsToBall(std::vector<Event>& events, const Match& match) {
    constexpr std::size_t fewestEvents = 8;
    constexpr double farMetres = 12;
    std::vector<Warning> warnings;
    if (!match.tracking)
        return warnings;
    for (const PeriodTracks& period : match.tracking->periods) {
        std::vector<PlacePair> pairs;
        for (const Event& event : events)
            if (event.at.period == period.period && event.place.known())
                if (const Point ball = period.placeAt(period.ball, event.at.time); ball.known())
                    pairs.push_back({event.place, ball});
        if (pairs.size() < fewestEvents)
            continue;
        const auto missWith = [&](Point signs) { return medianMiss(pairs, signs); };
        const std::array<Point, 3> mirrors{{{1, -1}, {-1, 1}, {-1, -1}}};
        const Point mirror = *std::ranges::min_element(mirrors, {}, missWith);
        double miss = missWith({1, 1});
        if (miss > 4 && missWith(mirror) < 0.6 * miss) {
            miss = missWith(mirror);
            for (Event& event : events)
                if (event.at.period == period.period)
                    mirrorEvent(event, mirror);
            warnings.push_back(
                {Tr::tr("The events of this period were mirrored to agree with the tracking."), period.span().start()});
        }
        if (miss > farMetres)
            warnings.push_back({Tr::tr("The events of this period lie about %1 m from the ball. Their clock may need "
                                       "aligning, or they may be of another match.")
                                    .arg(std::round(miss)),
                                period.span().start()});
    }
    return warnings;
}

} // namespace rondo
