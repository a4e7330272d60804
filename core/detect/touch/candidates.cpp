#include "detect/touch/candidates.h"

#include "base/statistics.h"

#include <algorithm>
#include <utility>

namespace rondo::possession {
namespace {

constexpr double kickReach = 3.5;    // m: trackers put the ball this far from a player who kicks it
constexpr double passingReach = 2.7; // m, where the ball's flight does not break
constexpr double longestRay = 1.2;   // s for which an unseen ball is taken to fly on
constexpr double missedStart = 0.4;  // s by which a recording may start after the kick-off
constexpr std::size_t mostPlayersAtOnce = 3;

/// Adds the nearest few of `found`, which are of one moment.
void addNearest(std::vector<Candidate>& found, std::vector<Candidate>& candidates) {
    std::ranges::stable_sort(found, {}, &Candidate::distance);
    found.resize(std::min(found.size(), mostPlayersAtOnce));
    candidates.insert(candidates.end(), found.begin(), found.end());
}

void proposeAtKinks(const TrackedPlay& play, std::vector<Candidate>& candidates) {
    constexpr double meanSpan = 0.16; // s to each side, over which mean velocities are taken
    constexpr double peakSpan = 0.12; // s to each side, within which a kink must be the strongest
    constexpr double weakestKink = 1; // m/s: a soft touch in a dribble
    const BallPath& ball = play.ball;
    const auto window = std::size_t(std::max(1L, std::lround(meanSpan / ball.interval())));
    // Unlike the samples' trimmed velocities, mean velocities peak in the very frame of a touch.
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
        const Point meanBefore = (at.place - from.place) / (at.time - from.time);
        const Point meanAfter = (to.place - at.place) / (to.time - at.time);
        kinks[index] = kinkOf(at) / 2 + distance(meanBefore, meanAfter) / 2;
    }
    const auto apart = std::size_t(std::max(1L, std::lround(peakSpan / ball.interval())));
    std::vector<Candidate> found;
    for (std::size_t index = 0; index < ball.size(); ++index) {
        const auto from = kinks.begin() + std::ptrdiff_t(index - std::min(index, apart));
        const auto to = kinks.begin() + std::ptrdiff_t(std::min(index + apart + 1, ball.size()));
        if (kinks[index] < weakestKink || std::max_element(from, to) != kinks.begin() + std::ptrdiff_t(index))
            continue;
        const Instant instant = play.instant(ball[index].time);
        // The harder the touch, the surer it is that somebody made it, so the search widens.
        const double reach = std::min(kickReach + 1, passingReach + kinks[index] / 4);
        found.clear();
        for (const TrackedPlayer* player : play.playersAround(instant))
            if (const double gap = distance(player->at(instant), ball[index].place); gap < reach)
                found.push_back({ball[index].time, player, ball[index].place, gap, index, index});
        addNearest(found, candidates);
    }
}

/// Returns all who may come within passingReach of the ball from its sample `first` to `last`.
std::vector<const TrackedPlayer*> playersInReach(const TrackedPlay& play, const std::vector<Instant>& instants,
                                                 std::size_t first, std::size_t last) {
    constexpr double fastestRun = 12; // m/s
    const BallPath& ball = play.ball;
    double travel = 0;
    for (std::size_t index = first; index <= last; ++index)
        travel = std::max(travel, distance(ball[index].place, ball[first].place));
    const double reach = passingReach + travel + fastestRun * (ball[last].time - ball[first].time);
    std::vector<const TrackedPlayer*> near;
    const auto addFrom = [&](const std::vector<const TrackedPlayer*>& players) {
        for (const TrackedPlayer* player : players) {
            const Point offset = player->track->at(instants[first].frame) - ball[first].place;
            if (!(dot(offset, offset) > reach * reach) && std::ranges::find(near, player) == near.end())
                near.push_back(player);
        }
    };
    const std::vector<const TrackedPlayer*>* searched = nullptr;
    for (std::size_t index = first; index <= last; ++index)
        if (const auto& around = play.playersAround(instants[index]); std::exchange(searched, &around) != &around)
            addFrom(around);
    return near;
}

void proposeAtApproaches(const TrackedPlay& play, std::vector<Candidate>& candidates) {
    const BallPath& ball = play.ball;
    constexpr double closestSpan = 0.3; // s to each side, within which the ball must come no closer
    const auto apart = std::size_t(std::lround(closestSpan / ball.interval()));
    std::vector<Instant> instants;
    for (const BallSample& sample : ball.samples())
        instants.push_back(play.instant(sample.time));
    constexpr std::size_t batch = 8; // samples that share one search for the players near the ball
    std::vector<const TrackedPlayer*> near;
    for (std::size_t index = 0; index < ball.size(); ++index) {
        if (index % batch == 0)
            near = playersInReach(play, instants, index, std::min(index + batch, ball.size()) - 1);
        for (const TrackedPlayer* player : near) {
            const auto squaredGap = [&](std::size_t at) {
                const Point offset = player->track->at(instants[at].frame) - ball[at].place;
                return dot(offset, offset);
            };
            const double gap = squaredGap(index);
            bool least = gap < passingReach * passingReach;
            for (std::size_t step = 1; step <= apart && least; ++step) {
                const bool wasAsClose = step <= index && squaredGap(index - step) <= gap;
                const bool comesCloser = index + step < ball.size() && squaredGap(index + step) < gap;
                least = !wasAsClose && !comesCloser;
            }
            if (least)
                candidates.push_back({ball[index].time, player, ball[index].place, std::sqrt(gap), index, index});
        }
    }
}

/// A straight guess at the ball's way between two samples, for `span` seconds from `anchor` (backwards if negative).
struct Ray {
    const BallSample& anchor;
    Point velocity;
    double span;
};

void proposeOnRay(const TrackedPlay& play, const Ray& ray, std::size_t in, std::size_t out, double reach,
                  std::vector<Candidate>& candidates) {
    if (!ray.velocity.known())
        return;
    const Instant start = play.instant(ray.anchor.time);
    const Instant end = play.instant(ray.anchor.time + ray.span);
    std::vector<Candidate> found;
    for (const TrackedPlayer* player : play.playersAround(start)) {
        const Point place = player->at(start).known() ? player->at(start) : player->at(end);
        const Point run = player->at(end).known() ? player->at(end) - place : Point{0, 0};
        const Point offset = ray.anchor.place - place;
        const Point closing = ray.velocity * ray.span - run;
        // The small bias keeps a ball that travels with the player at the sample where it was seen.
        const double share = std::clamp(-dot(offset, closing) / (dot(closing, closing) + 0.02), 0.0, 1.0);
        const double gap = (offset + closing * share).length();
        // A ball that is still closing in at the next sample is left to the ray that starts there.
        const bool passesLater = share == 1 && std::abs(ray.span) < longestRay && gap > 1;
        if (gap < reach && !passesLater)
            found.push_back({ray.anchor.time + share * ray.span, player,
                             ray.anchor.place + ray.velocity * (ray.span * share), gap, in, out});
    }
    addNearest(found, candidates);
}

/// Continues the ball's flight from both sides into each wide step and gap.
void proposeBetweenSamples(const TrackedPlay& play, std::vector<Candidate>& candidates) {
    constexpr double lostBall = 2; // s: after such a gap a tracker finds the ball only once it has left the kicker
    const BallPath& ball = play.ball;
    for (std::size_t next = 0; next <= ball.size(); ++next) {
        const std::size_t in = next > 0 ? next - 1 : 0;
        const std::size_t out = std::min(next, ball.size() - 1);
        const double step =
            next == 0 ? std::max(ball[0].time - play.start(), missedStart) : ball[out].time - ball[in].time;
        if (in != out && ball[in].linked && step < BallPath::wideStep)
            continue;
        const double span = std::min(step, longestRay);
        const auto orStill = [](Point velocity) { return velocity.known() ? velocity : Point{0, 0}; };
        if (next > 0)
            proposeOnRay(play, {ball[in], orStill(ball[in].before), span}, in, out, kickReach, candidates);
        if (next < ball.size())
            proposeOnRay(play, {ball[out], orStill(ball[out].after), -span}, in, out,
                         step > lostBall ? 2 * kickReach : kickReach, candidates);
        if (in != out && step > BallPath::wideStep && step < 2 * longestRay)
            proposeOnRay(play, {ball[in], (ball[out].place - ball[in].place) / step, step}, in, out, passingReach,
                         candidates);
    }
}

void sortByTime(std::vector<Candidate>& candidates) {
    std::ranges::stable_sort(candidates, {}, [](const Candidate& one) { return std::pair(one.time, one.distance); });
}

/// Whether `others`, which are in order, hold one by the same player within `apart` seconds and `nearerThan` metres.
bool hasDuplicate(const Candidate& candidate, const std::vector<Candidate>& others, double apart, double nearerThan) {
    auto other = std::ranges::lower_bound(others, candidate.time - apart, {}, &Candidate::time);
    for (; other != others.end() && other->time < candidate.time + apart; ++other)
        if (other->player == candidate.player && other->distance <= nearerThan)
            return true;
    return false;
}

/// Of one player's candidates at nearly the same time, keeps the nearest.
std::vector<Candidate> withoutDuplicates(std::vector<Candidate> candidates) {
    constexpr double apart = 0.14; // s: nobody touches the ball twice as quickly
    sortByTime(candidates);
    std::vector<Candidate> kept;
    for (const Candidate& candidate : candidates)
        if (!hasDuplicate(candidate, candidates, apart, candidate.distance - 1e-9) &&
            !hasDuplicate(candidate, kept, apart, INFINITY))
            kept.push_back(candidate);
    return kept;
}

} // namespace

std::vector<Candidate> proposeTouches(const TrackedPlay& play) {
    std::vector<Candidate> candidates;
    const BallPath& ball = play.ball;
    if (ball.size() == 0)
        return candidates;
    proposeBetweenSamples(play, candidates);
    for (Candidate& candidate : candidates) {
        candidate.time = std::max(candidate.time, play.start());
        if (std::abs(candidate.time - ball[candidate.in].time) < 1e-5)
            candidate.out = candidate.in;
        else if (std::abs(candidate.time - ball[candidate.out].time) < 1e-5)
            candidate.in = candidate.out;
    }
    candidates = withoutDuplicates(std::move(candidates));
    if (ball.interval() > BallPath::wideStep)
        return candidates;

    proposeAtKinks(play, candidates);
    sortByTime(candidates);
    constexpr double sameTouch = 0.25; // s: an approach this near one of the player's kinks adds nothing
    std::vector<Candidate> approaches;
    proposeAtApproaches(play, approaches);
    std::erase_if(approaches,
                  [&](const Candidate& approach) { return hasDuplicate(approach, candidates, sameTouch, INFINITY); });
    candidates.insert(candidates.end(), approaches.begin(), approaches.end());
    sortByTime(candidates);
    return candidates;
}

double usualReach(const TrackedPlay& play, const std::vector<Candidate>& candidates) {
    constexpr double oneTouch = 0.5; // s: candidates this close together share a kink, and only the nearest counts
    constexpr std::size_t fewestKinks = 3;
    constexpr double opticalReach = 0.6;
    std::vector<double> gaps;
    double lastTime = -INFINITY;
    for (const Candidate& candidate : candidates) {
        if (!(distance(play.ball[candidate.in].before, play.ball[candidate.out].after) > strongKink))
            continue;
        if (candidate.time - lastTime > oneTouch) {
            gaps.push_back(candidate.distance);
            lastTime = candidate.time;
        }
        gaps.back() = std::min(gaps.back(), candidate.distance);
    }
    return gaps.size() < fewestKinks ? opticalReach : median(std::move(gaps));
}

} // namespace rondo::possession
