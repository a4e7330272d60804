#include "detect/touch/touch_features.h"

#include <algorithm>

namespace rondo::possession {
namespace {

constexpr double strongKink = 4; // m/s

/// How far this source usually puts the ball from a player who touches it: near 0 where the ball's path was drawn from
/// event labels, 0.6 m in optical tracking, over 1 m from broadcast pictures.
double usualReach(const Scene& scene, const std::vector<Candidate>& candidates) {
    std::vector<double> gaps;
    double lastTime = -INFINITY;
    for (const Candidate& candidate : candidates) {
        if (!(distance(scene.ball[candidate.in].before, scene.ball[candidate.out].after) > strongKink))
            continue;
        if (candidate.time - lastTime > 0.5) {
            gaps.push_back(candidate.distance);
            lastTime = candidate.time;
        }
        gaps.back() = std::min(gaps.back(), candidate.distance);
    }
    if (gaps.size() < 3)
        return 0.6;
    const auto middle = gaps.begin() + std::ptrdiff_t(gaps.size() / 2);
    std::ranges::nth_element(gaps, middle);
    return *middle;
}

/// 22 features of the ball alone.
void addFlight(const Scene& scene, const Candidate& candidate, FeatureRows& rows) {
    const BallPath& ball = scene.ball;
    const BallSample& in = ball[candidate.in];
    const BallSample& out = ball[candidate.out];
    const double time = candidate.time;
    const double kink = distance(in.before, out.after);
    rows.add({ball.interval(), std::min(time - in.time, 3.0), std::min(out.time - time, 3.0), in.before.length(),
              out.after.length(), kink, angleBetween(in.before, out.after), out.after.length() - in.before.length(),
              kink / (in.before.length() + 1), std::abs(cross(in.before, out.after)) / (in.before.length() + 0.1)});
    for (const double span : {0.45, 0.9}) {
        const Point before = (candidate.place - ball.at(time - span)) / span;
        const Point after = (ball.at(time + span) - candidate.place) / span;
        rows.add({before.length(), after.length(), distance(before, after), angleBetween(before, after)});
    }
    rows.add({ball.heightAt(time), ball.heightAt(time - 0.2) + ball.heightAt(time + 0.2) - 2 * ball.heightAt(time),
              ball.heightAt(time + 0.3) - ball.heightAt(time)});
    rows.add({distance(in.place + in.before * (time - in.time), out.place + out.after * (time - out.time))});
}

/// 7 features of the breaks in the flight before and after.
void addNeighbouringKinks(const BallPath& ball, const Candidate& candidate, FeatureRows& rows) {
    double strongestNear = 0;
    const double own = std::max(0.15, 0.6 * ball.interval());
    for (const int direction : {-1, 1}) {
        double lapse = unknownValue;
        double length = unknownValue;
        double speed = unknownValue;
        const auto count = std::ptrdiff_t(ball.size());
        for (auto index = std::ptrdiff_t(direction < 0 ? candidate.in : candidate.out); index >= 0 && index < count;
             index += direction) {
            const BallSample& sample = ball[std::size_t(index)];
            const double away = std::abs(sample.time - candidate.time);
            if (away > 3.5 || (away > 0.6 && !std::isnan(lapse)))
                break;
            const double kink = kinkOf(sample);
            if (away > own && away <= 0.6 && kink > strongestNear)
                strongestNear = kink;
            if (away > own && std::isnan(lapse) && !(kink < strongKink)) {
                lapse = away;
                length = distance(sample.place, candidate.place);
                speed = length / away;
            }
        }
        rows.add({lapse, length, speed});
    }
    rows.add({strongestNear});
}

/// 23 features of the player and the ball.
void addPlayer(const Scene& scene, const Candidate& candidate, double reach, FeatureRows& rows) {
    const Actor& actor = *candidate.actor;
    const BallSample& in = scene.ball[candidate.in];
    const BallSample& out = scene.ball[candidate.out];
    const double time = candidate.time;
    const Point place = actor.at(scene.instant(time));
    const Point offset = candidate.place - place;
    rows.add({candidate.distance, reach, candidate.distance / (reach + 0.15),
              distance(place, in.place + in.before * (time - in.time)),
              distance(place, out.place + out.after * (time - out.time))});
    for (const double shift : {-1.4, -0.7, -0.3, -0.12, 0.12, 0.3, 0.7, 1.4})
        rows.add({distance(actor.at(scene.instant(time + shift)), scene.ball.at(time + shift))});
    const Point runBefore = scene.velocity(actor, time - 0.6, time);
    const Point runAfter = scene.velocity(actor, time, time + 0.6);
    const Point run = (runBefore + runAfter) / 2;
    rows.add({run.length(), distance(runBefore, runAfter), runAfter.length() - runBefore.length(),
              distance(in.before, runBefore), distance(out.after, runAfter), angleBetween(runAfter, out.after),
              angleBetween(runBefore, offset), dot(offset, out.after) / (out.after.length() + 0.1),
              std::abs(cross(offset, in.before)) / (in.before.length() + 0.1),
              std::abs(cross(offset, out.after)) / (out.after.length() + 0.1)});
}

/// 14 features of the other players and the place.
void addSurroundings(const Scene& scene, const Candidate& candidate, FeatureRows& rows) {
    const Actor& actor = *candidate.actor;
    const Instant instant = scene.instant(candidate.time);
    const Nearest opponent = scene.nearest(instant, candidate.place, opponentOf(actor.team()));
    const Nearest teammate = scene.nearest(instant, candidate.place, actor.team(), &actor);
    const Nearest& rival = teammate.distance < opponent.distance || !opponent.actor ? teammate : opponent;
    rows.add({opponent.distance, teammate.distance, rival.distance - candidate.distance});
    for (const double shift : {-0.8, -0.3, 0.3, 0.8}) {
        const Instant then = scene.instant(candidate.time + shift);
        const Point ball = scene.ball.at(candidate.time + shift);
        rows.add({rival.actor ? distance(rival.actor->at(then), ball) - distance(actor.at(then), ball) : unknownValue});
    }
    const Point forward{double(actor.sign), 0};
    const Point leaving = scene.ball[candidate.out].after;
    rows.add({flag(actor.keeper), candidate.place.x * actor.sign, scene.outside(candidate.place),
              dot(scene.ball[candidate.in].before, forward), dot(leaving, forward),
              scene.deadShare(candidate.time + 0.3, candidate.time + 1),
              distance(scene.ball.lastSeen(candidate.time - 2.5), candidate.place)});
}

/// 14 features of the push that the ball got, and of how it slowed. In a duel they tell whose touch it was; without
/// heights they tell a bounce or a ball overhead from a touch.
void addImpulse(const Scene& scene, const Candidate& candidate, FeatureRows& rows) {
    const Actor& actor = *candidate.actor;
    const BallPath& ball = scene.ball;
    const double time = candidate.time;
    const Point place = actor.at(scene.instant(time));
    const Point in = ball[candidate.in].before;
    const Point out = ball[candidate.out].after;
    const Point push = out - in;
    const Point approach = scene.velocity(actor, time - 1.2, time - 0.2);
    const auto meanVelocity = [&](double from, double to) {
        return (ball.at(time + to) - ball.at(time + from)) / (to - from);
    };
    const Point earlier = meanVelocity(-0.6, -0.2);
    const Point later = meanVelocity(0.2, 0.6);
    rows.add({push.x * actor.sign, angleBetween(push, candidate.place - place), angleBetween(push, approach),
              angleBetween(push, in * -1), out.length() / (in.length() + 0.1), distance(earlier, later),
              angleBetween(earlier, later), later.length() / (earlier.length() + 0.1),
              meanVelocity(-1, -0.6).length() - earlier.length(), later.length() - meanVelocity(0.6, 1).length(),
              dot(approach, candidate.place - actor.at(scene.instant(time - 1.2))) / (approach.length() + 0.3),
              distance(approach, scene.velocity(actor, time + 0.4, time + 1.4))});
    for (const double shift : {-1.2, 1.2}) {
        const Instant then = scene.instant(time + shift);
        const Point there = ball.at(time + shift);
        rows.add({scene.nearest(then, there, actor.team()).distance -
                  scene.nearest(then, there, opponentOf(actor.team())).distance});
    }
}

} // namespace

FeatureRows touchFeatures(const Scene& scene, const std::vector<Candidate>& candidates) {
    FeatureRows rows{.values = {}, .columns = touchColumns};
    rows.values.reserve(candidates.size() * touchColumns);
    const double reach = usualReach(scene, candidates);
    for (const Candidate& candidate : candidates) {
        addFlight(scene, candidate, rows);
        addNeighbouringKinks(scene.ball, candidate, rows);
        addPlayer(scene, candidate, reach, rows);
        addSurroundings(scene, candidate, rows);
        addImpulse(scene, candidate, rows);
    }
    return rows;
}

} // namespace rondo::possession
