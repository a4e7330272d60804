#include "io/read/gps/vest_movement.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr Micros oneMinute = 60 * oneSecond;
constexpr double aboveWalking = 1.6; // m/s
constexpr std::size_t smallestTeam = 5;

/// A vest's place at each second of `span`.
std::vector<Point> placesBySecond(const Vest& vest, Stretch span) {
    std::vector<Point> places;
    std::size_t cursor = 0;
    for (Micros time = span.begin; time <= span.end; time += oneSecond)
        places.push_back(vest.placeAt(time, cursor));
    return places;
}

bool isPlayersVest(const Vest& vest) {
    return vest.side <= ColumnMapping::Side::Away;
}

using PlacesBySecond = std::vector<std::vector<Point>>; ///< by vest

/// Stretches, counted from the first second, in which nearly half of the vests move faster than a walk. The others may
/// be on the bench or in goal.
std::vector<Stretch> stretchesOfRunning(const PlacesBySecond& vests) {
    constexpr std::size_t window = 10; // seconds
    constexpr Micros longestStoppage = 5 * oneMinute;
    std::vector<Stretch> stretches;
    for (std::size_t first = 0; first + window < vests[0].size(); first += window) {
        const auto runs = [&](const std::vector<Point>& places) {
            double metres = 0;
            for (std::size_t second = first; second < first + window; ++second)
                metres += std::fmax(0, distance(places[second], places[second + 1]));
            return metres > aboveWalking * window;
        };
        if (double(std::ranges::count_if(vests, runs)) < 0.4 * double(vests.size()))
            continue;
        if (stretches.empty() || Micros(first) * oneSecond - stretches.back().end > longestStoppage)
            stretches.push_back({1, Micros(first) * oneSecond, 0});
        stretches.back().end = Micros(first + window) * oneSecond;
    }
    return stretches;
}

/// The mean place at which the vest ran; unknown for one that ran for under a tenth of the stretch.
Point usualPlace(const std::vector<Point>& places, Stretch stretch) {
    Point sum{0, 0};
    double seconds = 0;
    for (auto second = std::size_t(stretch.begin / oneSecond); Micros(second) < stretch.end / oneSecond; ++second) {
        if (distance(places[second], places[second + 1]) > aboveWalking) {
            sum = sum + places[second];
            ++seconds;
        }
    }
    return seconds > toSeconds(stretch.duration()) / 10 ? sum / seconds : Point{};
}

/// Whether the players' usual places in the two stretches correlate as mirror images do.
bool changesEnds(const PlacesBySecond& vests, Stretch first, Stretch second) {
    std::vector<std::pair<Point, Point>> usual;
    Point firstSum{0, 0};
    Point secondSum{0, 0};
    for (const std::vector<Point>& places : vests) {
        if (const Point a = usualPlace(places, first), b = usualPlace(places, second); a.known() && b.known()) {
            usual.emplace_back(a, b);
            firstSum = firstSum + a;
            secondSum = secondSum + b;
        }
    }
    double together = 0, firstSpread = 0, secondSpread = 0;
    for (auto [a, b] : usual) {
        a = a - firstSum / double(usual.size());
        b = b - secondSum / double(usual.size());
        together += dot(a, b);
        firstSpread += dot(a, a);
        secondSpread += dot(b, b);
    }
    return usual.size() >= smallestTeam && together < -0.5 * std::sqrt(firstSpread * secondSpread);
}

} // namespace

std::vector<Stretch> findHalves(const Vests& vests, Stretch span) {
    PlacesBySecond places;
    for (const Vest& vest : vests)
        if (isPlayersVest(vest))
            places.push_back(placesBySecond(vest, span));
    if (places.size() < smallestTeam)
        return {};
    std::vector<Stretch> running = stretchesOfRunning(places);
    std::ranges::stable_sort(running, std::greater(), &Stretch::duration);
    if (running.size() < 2 || running[1].duration() < 20 * oneMinute)
        return {};
    std::vector<Stretch> halves{running[0], running[1]};
    std::ranges::sort(halves, {}, &Stretch::begin);
    const auto isExtraTime = [&](Stretch other) {
        return other.begin > halves[1].end && other.duration() > 15 * oneMinute;
    };
    if (std::ranges::any_of(running, isExtraTime) || !changesEnds(places, halves[0], halves[1]))
        return {};
    constexpr Micros margin = 10 * oneSecond; // a half starts and ends a little outside its running
    for (int period = 0; Stretch & half : halves)
        half = {++period, std::max(span.begin, span.begin + half.begin - margin), span.begin + half.end + margin};
    return halves;
}

std::vector<Point> placesOfPlay(const Vests& vests) {
    std::vector<Point> all;
    std::vector<Point> running;
    for (const Vest& vest : vests) {
        const Fix* last = nullptr;
        for (const Fix& fix : vest.fixes) {
            if (!fix.place.known() || (last && fix.time - last->time < oneSecond))
                continue;
            all.push_back(fix.place);
            if (last && distance(fix.place, last->place) > aboveWalking * toSeconds(fix.time - last->time))
                running.push_back(fix.place);
            last = &fix;
        }
    }
    return vests.size() >= smallestTeam && running.size() > all.size() / 20 ? running : all;
}

} // namespace rondo
