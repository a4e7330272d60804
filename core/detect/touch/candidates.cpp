#include "detect/touch/candidates.h"

#include <algorithm>

namespace rondo::possession {
namespace {

constexpr double kickReach = 3.5;    // m: trackers put the ball this far from a player who kicks it
constexpr double passingReach = 2.7; // m, where the ball's flight does not break
constexpr double wideStep = 0.13;    // s: a touch can hide between samples this far apart
constexpr double longestRay = 1.2;   // s for which an unseen ball is taken to fly on
constexpr double missedStart = 0.4;  // s by which a recording may start after the kick-off
constexpr std::size_t mostRivals = 3;

/// Adds the nearest few of `found`, which are of one moment.
void addNearest(std::vector<Candidate>& found, std::vector<Candidate>& candidates) {
    std::ranges::stable_sort(found, {}, &Candidate::distance);
    found.resize(std::min(found.size(), mostRivals));
    candidates.insert(candidates.end(), found.begin(), found.end());
}

void proposeAtKinks(const Scene& scene, std::vector<Candidate>& candidates) {
    const BallPath& ball = scene.ball;
    const auto window = std::size_t(std::max(1L, std::lround(0.16 / ball.interval())));
    // Unlike the medians, mean velocities peak in the very frame of a touch.
    std::vector<double> kinks(ball.size(), 0);
    for (std::size_t index = 1; index + 1 < ball.size(); ++index) {
        std::size_t reach = 0;
        while (reach < window && reach < index && ball[index - reach - 1].linked && ball[index + reach].linked)
            ++reach;
        if (reach == 0)
            continue;
        const BallSample& from = ball[index - reach];
        const BallSample& at = ball[index];
        const BallSample& to = ball[index + reach];
        kinks[index] =
            kinkOf(at) / 2 +
            distance((at.place - from.place) / (at.time - from.time), (to.place - at.place) / (to.time - at.time)) / 2;
    }
    const auto apart = std::size_t(std::max(1L, std::lround(0.12 / ball.interval())));
    std::vector<Candidate> found;
    for (std::size_t index = 0; index < ball.size(); ++index) {
        const auto from = kinks.begin() + std::ptrdiff_t(index - std::min(index, apart));
        const auto to = kinks.begin() + std::ptrdiff_t(std::min(index + apart + 1, ball.size()));
        if (kinks[index] < 1.0 || std::max_element(from, to) != kinks.begin() + std::ptrdiff_t(index))
            continue;
        const Instant instant = scene.instant(ball[index].time);
        const double reach = std::min(kickReach + 1, passingReach + kinks[index] / 4);
        found.clear();
        for (const Actor* actor : scene.actorsAround(instant))
            if (const double gap = distance(actor->at(instant), ball[index].place); gap < reach)
                found.push_back({ball[index].time, actor, ball[index].place, gap, index, index});
        addNearest(found, candidates);
    }
}

void proposeAtApproaches(const Scene& scene, std::vector<Candidate>& candidates) {
    const BallPath& ball = scene.ball;
    const auto apart = std::size_t(std::lround(0.3 / ball.interval()));
    std::vector<Instant> instants;
    for (const BallSample& sample : ball.samples())
        instants.push_back(scene.instant(sample.time));
    for (std::size_t index = 0; index < ball.size(); ++index) {
        for (const Actor* actor : scene.actorsAround(instants[index])) {
            const auto squaredGap = [&](std::size_t at) {
                const Point offset = actor->track->at(instants[at].frame) - ball[at].place;
                return dot(offset, offset);
            };
            const double gap = squaredGap(index);
            bool least = gap < passingReach * passingReach;
            for (std::size_t step = 1; step <= apart && least; ++step)
                least = !(step <= index && squaredGap(index - step) <= gap) &&
                        !(index + step < ball.size() && squaredGap(index + step) < gap);
            if (least)
                candidates.push_back({ball[index].time, actor, ball[index].place, std::sqrt(gap), index, index});
        }
    }
}

/// A straight guess at the ball's way between two samples, for `span` seconds from `anchor` (backwards if negative).
struct Ray {
    const BallSample& anchor;
    Point velocity;
    double span;
};

void proposeOnRay(const Scene& scene, const Ray& ray, std::size_t in, std::size_t out, double reach,
                  std::vector<Candidate>& candidates) {
    if (!ray.velocity.known())
        return;
    const Instant start = scene.instant(ray.anchor.time);
    const Instant end = scene.instant(ray.anchor.time + ray.span);
    std::vector<Candidate> found;
    for (const Actor* actor : scene.actorsAround(start)) {
        const Point place = actor->at(start).known() ? actor->at(start) : actor->at(end);
        const Point run = actor->at(end).known() ? actor->at(end) - place : Point{0, 0};
        const Point offset = ray.anchor.place - place;
        const Point closing = ray.velocity * ray.span - run;
        // The small bias keeps a ball that travels with the player at the sample where it was seen.
        const double share = std::clamp(-dot(offset, closing) / (dot(closing, closing) + 0.02), 0.0, 1.0);
        const double gap = (offset + closing * share).length();
        const bool passesLater = share == 1 && std::abs(ray.span) < longestRay && gap > 1;
        if (gap < reach && !passesLater)
            found.push_back({ray.anchor.time + share * ray.span, actor,
                             ray.anchor.place + ray.velocity * (ray.span * share), gap, in, out});
    }
    addNearest(found, candidates);
}

/// Continues the ball's flight from both sides into each wide step and gap.
void proposeBetweenSamples(const Scene& scene, std::vector<Candidate>& candidates) {
    const BallPath& ball = scene.ball;
    for (std::size_t next = 0; next <= ball.size(); ++next) {
        const std::size_t in = next > 0 ? next - 1 : 0;
        const std::size_t out = std::min(next, ball.size() - 1);
        const double step = next == 0   ? std::max(ball[0].time - scene.start(), missedStart)
                            : in == out ? 0
                                        : ball[out].time - ball[in].time;
        if (in != out && ball[in].linked && step < wideStep)
            continue;
        const double span = std::min(step, longestRay);
        const auto orStill = [](Point velocity) { return velocity.known() ? velocity : Point{0, 0}; };
        if (next > 0)
            proposeOnRay(scene, {ball[in], orStill(ball[in].before), span}, in, out, kickReach, candidates);
        if (next < ball.size())
            proposeOnRay(scene, {ball[out], orStill(ball[out].after), -span}, in, out,
                         step > 2 ? 2 * kickReach : kickReach, candidates);
        if (in != out && step > wideStep && step < 2 * longestRay)
            proposeOnRay(scene, {ball[in], (ball[out].place - ball[in].place) / step, step}, in, out, passingReach,
                         candidates);
    }
}

void sortByTime(std::vector<Candidate>& candidates) {
    std::ranges::stable_sort(candidates, {}, [](const Candidate& one) { return std::pair(one.time, one.distance); });
}

/// Whether `others`, which are in order, hold one by the same player within `apart` seconds and `nearerThan` metres.
bool hasTwin(const Candidate& candidate, const std::vector<Candidate>& others, double apart, double nearerThan) {
    auto other = std::ranges::lower_bound(others, candidate.time - apart, {}, &Candidate::time);
    for (; other != others.end() && other->time < candidate.time + apart; ++other)
        if (other->actor == candidate.actor && other->distance <= nearerThan)
            return true;
    return false;
}

/// Of one player's candidates at nearly the same time, keeps the nearest.
std::vector<Candidate> withoutTwins(std::vector<Candidate> candidates) {
    constexpr double apart = 0.14;
    sortByTime(candidates);
    std::vector<Candidate> kept;
    for (const Candidate& candidate : candidates)
        if (!hasTwin(candidate, candidates, apart, candidate.distance - 1e-9) &&
            !hasTwin(candidate, kept, apart, INFINITY))
            kept.push_back(candidate);
    return kept;
}

} // namespace

std::vector<Candidate> proposeTouches(const Scene& scene) {
    std::vector<Candidate> candidates;
    const BallPath& ball = scene.ball;
    if (ball.size() == 0)
        return candidates;
    proposeBetweenSamples(scene, candidates);
    for (Candidate& candidate : candidates) {
        candidate.time = std::max(candidate.time, scene.start());
        if (std::abs(candidate.time - ball[candidate.in].time) < 1e-5)
            candidate.out = candidate.in;
        else if (std::abs(candidate.time - ball[candidate.out].time) < 1e-5)
            candidate.in = candidate.out;
    }
    candidates = withoutTwins(std::move(candidates));
    if (ball.interval() > wideStep)
        return candidates;

    proposeAtKinks(scene, candidates);
    sortByTime(candidates);
    std::vector<Candidate> approaches;
    proposeAtApproaches(scene, approaches);
    std::erase_if(approaches, [&](const Candidate& approach) { return hasTwin(approach, candidates, 0.25, INFINITY); });
    candidates.insert(candidates.end(), approaches.begin(), approaches.end());
    sortByTime(candidates);
    return candidates;
}

} // namespace rondo::possession
