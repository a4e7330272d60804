#include "detect/touch/dead_ball.h"

#include "learn/calibration.h"

#include <algorithm>

namespace rondo::possession {
namespace {

constexpr double longestLook = 40; // s

/// One value a second, whose mean over any span costs a subtraction. Unknown values are left out of a mean.
class Signal {
public:
    void add(double value) {
        sums_.push_back(sums_.back() + (std::isnan(value) ? 0 : value));
        counts_.push_back(counts_.back() + int(!std::isnan(value)));
    }
    NearMeans near(std::size_t at) const {
        return {mean(at, 0, 0), mean(at, -2, -1), mean(at, 1, 2), mean(at, -7, -3), mean(at, 3, 7)};
    }
    FarMeans far(std::size_t at) const { return {mean(at, -20, -8), mean(at, 8, 20)}; }

private:
    double mean(std::size_t at, int first, int last) const {
        const auto bounded = [&](int shift) {
            return std::size_t(std::clamp<std::ptrdiff_t>(std::ptrdiff_t(at) + shift, 0, std::ssize(sums_) - 1));
        };
        const std::size_t begin = bounded(first);
        const std::size_t end = bounded(last + 1);
        const int count = counts_[end] - counts_[begin];
        return count > 0 ? (sums_[end] - sums_[begin]) / count : unknownValue;
    }

    std::vector<double> sums_{0};
    std::vector<int> counts_{0};
};

/// What the ball and the players do within one second.
struct Second {
    Point ball;
    Point ballVelocity;
    double outsidePitch = unknownValue;
    double nearestPlayer = unknownValue;
    double nearestRival = unknownValue;
    double chaserSpeed = unknownValue;
    double touchChance = 0;
};

void addBall(Second& second, const TrackedPlay& play, double time) {
    const BallPath& ball = play.ball;
    std::size_t first = ball.indexAt(time - 0.5);
    first += std::size_t(ball[first].time < time - 0.5 - 1e-6);
    const std::size_t last = ball.indexAt(time + 0.5);
    if (first > last || ball[last].time > time + 0.5 + 1e-6)
        return;
    second.ball = ball[(first + last) / 2].place;
    if (last > first)
        second.ballVelocity = (ball[last].place - ball[first].place) / (ball[last].time - ball[first].time);
    second.outsidePitch = std::max(play.outside(second.ball), play.outside(ball[last].place));
}

void addPlayers(Second& second, const TrackedPlay& play, double time) {
    constexpr double chasingRange = 15; // m
    if (!second.ball.known())
        return;
    const Instant instant = play.instant(time);
    const Instant later = play.instant(time + 0.5);
    std::array nearest{unknownValue, unknownValue};
    for (const TrackedPlayer* player : play.playersAround(instant)) {
        const Point place = player->at(instant);
        const double gap = distance(place, second.ball);
        double& least = nearest[std::size_t(player->team())];
        least = std::fmin(least, gap);
        if (gap < chasingRange)
            second.chaserSpeed = std::fmax(second.chaserSpeed, 2 * distance(player->at(later), place));
    }
    second.nearestPlayer = std::fmin(nearest[0], nearest[1]);
    second.nearestRival = std::fmax(nearest[0], nearest[1]);
}

double toRestartPlace(Point place, const Pitch& pitch) {
    const Point folded{std::abs(place.x), std::abs(place.y)};
    const double goalKickX = pitch.length / 2 - Pitch::goalAreaDepth;
    const double toGoalArea = distanceToSegment(folded, {goalKickX, 0}, {goalKickX, Pitch::goalAreaWidth / 2});
    return std::min({std::abs(pitch.width / 2 - folded.y), toGoalArea, place.length()});
}

GapFeatures gapFeatures(const TrackedPlay& play, double time) {
    const BallPath& ball = play.ball;
    const std::size_t index = ball.indexAt(time);
    const BallSample none{.time = time < ball[index].time ? play.start() : play.end()};
    const BallSample& lost = time < ball[index].time ? none : ball[index];
    const BallSample& found = time < ball[index].time ? ball[index] : index + 1 < ball.size() ? ball[index + 1] : none;
    if (found.time - lost.time < BallPath::longGap)
        return {0, unknownValue, unknownValue, unknownValue, unknownValue, unknownValue};
    return {.duration = found.time - lost.time,
            .sinceLost = time - lost.time,
            .untilFound = found.time - time,
            .lostOutsidePitch = play.outside(lost.before.known() ? lost.place + lost.before * 0.5 : lost.place),
            .lostToFound = distance(lost.place, found.place),
            .foundToRestartPlace = toRestartPlace(found.place, play.pitch)};
}

/// Returns for each second how long ago, or with `ahead` how soon, `holds` is true.
template <class Test>
std::vector<double> lapsesTo(const std::vector<Second>& seconds, bool ahead, Test holds) {
    std::vector<double> lapses(seconds.size());
    double lapse = longestLook;
    for (std::size_t step = 0; step < seconds.size(); ++step) {
        const std::size_t index = ahead ? seconds.size() - 1 - step : step;
        lapse = holds(seconds[index]) ? 0 : std::min(lapse + 1, longestLook);
        lapses[index] = lapse;
    }
    return lapses;
}

} // namespace

std::vector<double> secondsOf(const TrackedPlay& play) {
    std::vector<double> seconds;
    const std::vector<Micros>& times = play.tracks.times;
    for (double time = play.start() + 0.5; time < play.end() && play.ball.size() > 0; time += 1) {
        const std::size_t frame = play.instant(time).frame;
        if (frame + 1 < times.size() && time > toSeconds(times[frame]) + longestLook)
            time = std::max(time, toSeconds(times[frame + 1]) - longestLook);
        seconds.push_back(time);
    }
    return seconds;
}

FeatureRows deadBallFeatures(const TrackedPlay& play, const std::vector<double>& seconds,
                             const std::vector<Candidate>& candidates) {
    std::vector<Second> seen(seconds.size());
    Signal pace, ballSeen, ballSpeed, outsidePitch, markedDead, nearestPlayer, nearestRival, chaserSpeed, touchChance;
    auto candidate = candidates.begin();
    for (std::size_t index = 0; index < seconds.size(); ++index) {
        const double time = seconds[index];
        Second& second = seen[index];
        addBall(second, play, time);
        addPlayers(second, play, time);
        for (; candidate != candidates.end() && candidate->time < time + 0.5; ++candidate)
            second.touchChance = std::max(second.touchChance, sigmoid(candidate->score));
        pace.add(play.pace(time));
        ballSeen.add(flag(second.ball.known()));
        ballSpeed.add(second.ballVelocity.length());
        outsidePitch.add(second.outsidePitch);
        markedDead.add(play.deadShare(time - 0.2, time + 0.2));
        nearestPlayer.add(second.nearestPlayer);
        nearestRival.add(second.nearestRival);
        chaserSpeed.add(second.chaserSpeed);
        touchChance.add(second.touchChance);
    }
    const auto atRest = [](const Second& second) { return second.ballVelocity.length() < 0.4; };
    const std::vector sinceOutside = lapsesTo(seen, false, [](const Second& one) { return one.outsidePitch > 0.3; });
    const std::vector sinceAtRest = lapsesTo(seen, false, atRest);
    const std::vector untilAtRest = lapsesTo(seen, true, atRest);

    FeatureRows rows{.values = {}, .columns = deadBallColumns};
    rows.values.reserve(seconds.size() * deadBallColumns);
    for (std::size_t index = 0; index < seconds.size(); ++index)
        rows.add(DeadBallFeatures{
            .pace = pace.near(index),
            .ballSeen = ballSeen.near(index),
            .ballSpeed = ballSpeed.near(index),
            .outsidePitch = outsidePitch.near(index),
            .markedDead = markedDead.near(index),
            .nearestPlayer = nearestPlayer.near(index),
            .nearestRival = nearestRival.near(index),
            .chaserSpeed = chaserSpeed.near(index),
            .touchChance = touchChance.near(index),
            .farPace = pace.far(index),
            .farBallSpeed = ballSpeed.far(index),
            .farTouchChance = touchChance.far(index),
            .gap = gapFeatures(play, seconds[index]),
            .toRestartPlace = toRestartPlace(seen[index].ball, play.pitch),
            .ballKink = index > 0 ? distance(seen[index].ballVelocity, seen[index - 1].ballVelocity) : unknownValue,
            .sinceOutside = sinceOutside[index],
            .sinceAtRest = sinceAtRest[index],
            .untilAtRest = untilAtRest[index],
            .shareInOwnHalf = play.shareInOwnHalf(seconds[index])});
    return rows;
}

} // namespace rondo::possession
