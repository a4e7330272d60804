#include "detect/touch/spell_features.h"

#include <algorithm>

namespace rondo::possession {
namespace {

double bestScore(const Spell& spell) {
    return std::ranges::max(spell.touches, {}, &Candidate::score)->score;
}

/// 0 for an opponent, 1 for a teammate, 2 for the same player.
double relation(const Spell* a, const Spell* b) {
    return !a || !b ? unknownValue : flag(a->actor().team() == b->actor().team()) + flag(&a->actor() == &b->actor());
}

/// 22 features.
void addTouches(const Scene& scene, const Spell& spell, FeatureRows& rows) {
    const Actor& actor = spell.actor();
    rows.add({scene.ball.interval(), spell.last().time - spell.first().time, bestScore(spell), flag(actor.keeper)});
    for (const Candidate* touch : {&spell.first(), &spell.last()}) {
        const Point in = scene.ball[touch->in].before;
        const Point out = scene.ball[touch->out].after;
        const double pressure =
            scene.nearest(scene.instant(touch->time), touch->place, opponentOf(actor.team())).distance;
        rows.add({touch->score, touch->distance, in.length(), out.length(), distance(in, out), angleBetween(in, out),
                  pressure, scene.ball.heightAt(touch->time), scene.deadShare(touch->time + 0.3, touch->time + 1)});
    }
}

/// 6 features of the spell before or after.
void addNeighbour(const Spell& spell, const Spell* other, bool after, FeatureRows& rows) {
    if (!other) {
        rows.add({unknownValue, unknownValue, unknownValue, unknownValue, unknownValue, unknownValue});
        return;
    }
    const Candidate& from = after ? spell.last() : other->last();
    const Candidate& to = after ? other->first() : spell.first();
    rows.add({relation(&spell, other), to.time - from.time, distance(from.place, to.place), bestScore(*other),
              other->last().time - other->first().time, flag(other->actor().keeper)});
}

/// 22 features of where the ball is played, seen with the player attacking right.
void addKick(const Scene& scene, const Spell& spell, FeatureRows& rows) {
    const Candidate& kick = spell.last();
    const Actor& actor = spell.actor();
    const Flight& flight = spell.flight;
    const Point from = kick.place * actor.sign;
    const Point to = flight.place * actor.sign;
    const Point goal = scene.pitch.goal(1);
    const double seconds = flight.time - kick.time;
    const double early = std::clamp(seconds, 0.08, 0.5);
    Point launch = (scene.ball.at(kick.time + early) - kick.place) / early * actor.sign;
    if (!launch.known() || (seconds >= 0.3 && scene.ball.interval() < 0.13))
        launch = scene.ball[kick.out].after * actor.sign;
    const Point way = distance(from, to) > 3 ? to - from : launch;
    const double miss = way.x > 0 ? std::min(60.0, std::abs(from.y + way.y * (goal.x - from.x) / way.x)) : 99;
    const Point post{0, Pitch::goalWidth / 2};
    rows.add({goal.x - from.x, std::abs(from.y), distance(from, goal), distance(from, goal * -1),
              angleBetween(goal + post - from, goal - post - from), launch.length(), angleBetween(way, goal - from),
              miss, double(flight.end), seconds, distance(from, to), distance(from, to) / (seconds + 0.02),
              to.x - from.x, distance(to, goal), goal.x - to.x, scene.outside(to),
              scene.ball.heightAt(kick.time + early), scene.ball.heightAt(flight.time)});

    const Instant arrival = scene.instant(flight.time);
    const Instant strike = scene.instant(kick.time);
    double aim = unknownValue; // the least angle between the kick and a teammate
    for (const Actor* mate : scene.actorsAround(strike))
        if (mate != &actor && mate->team() == actor.team())
            aim = std::fmin(aim, angleBetween(way, mate->at(scene.instant(kick.time + 0.8)) * actor.sign - from));
    rows.add({scene.nearest(arrival, flight.place, actor.team(), &actor).distance,
              distance(actor.at(arrival), flight.place), aim,
              distance(launch * actor.sign, scene.velocity(actor, kick.time - 0.3, kick.time + 0.3))});
}

/// 5 features: how near `kick` is to where play restarts.
void addRestartPlace(const Scene& scene, const Candidate* kick, FeatureRows& rows) {
    const Point place = kick ? kick->place * kick->actor->sign : Point{};
    const Point folded{place.x, std::abs(place.y)};
    const double half = scene.pitch.length / 2;
    rows.add({place.length(), scene.pitch.width / 2 - folded.y, distance(folded, {half, scene.pitch.width / 2}),
              distanceToSegment(folded, {Pitch::goalAreaDepth - half, 0},
                                {Pitch::goalAreaDepth - half, Pitch::goalAreaWidth / 2}),
              distance(place, {half - Pitch::penaltySpotDistance, 0})});
}

/// 15 features of whether play had stopped before the kick.
void addStoppage(const Scene& scene, const Spell& spell, const Spell* before, FeatureRows& rows) {
    const BallPath& ball = scene.ball;
    const Candidate& kick = spell.last();
    std::size_t resumed = kick.out; // the first sample after the last real gap
    double sinceOutside = 40;
    double stillFor = 0;
    bool still = true;
    for (; resumed > 0 && ball[resumed].time - ball[resumed - 1].time < 1.3 && ball[resumed].time > kick.time - 40;
         --resumed) {
        const BallSample& sample = ball[resumed - 1];
        still = still && distance(sample.place, kick.place) < 1.2;
        if (still)
            stillFor = kick.time - sample.time;
        if (scene.outside(sample.place) > 0.7)
            sinceOutside = std::min(sinceOutside, kick.time - sample.time);
    }
    const BallSample& lastSeen = ball[resumed > 0 ? resumed - 1 : 0];
    const double gap = ball[resumed].time - (resumed > 0 ? lastSeen.time : scene.start());
    const bool hasGap = resumed > 0 && gap >= 1.3;
    rows.add({std::min(20.0, kick.time - ball[resumed].time), gap < 1.3 ? 0 : gap,
              hasGap ? scene.outside(lastSeen.place) : unknownValue,
              hasGap ? distance(lastSeen.place, kick.place) : unknownValue, stillFor, sinceOutside,
              scene.deadShare(kick.time - 2.5, kick.time - 0.6), scene.pace(kick.time - 1.5), scene.pace(kick.time - 5),
              scene.pace(kick.time + 2), scene.velocity(spell.actor(), kick.time - 2.5, kick.time - 0.5).length(),
              before ? double(before->flight.end) : unknownValue,
              before ? kick.time - before->last().time : unknownValue,
              distance(ball.lastSeen(kick.time - 1.5), kick.place)});

    const Instant instant = scene.instant(kick.time);
    double seen = 0;
    double inOwnHalf = 0;
    for (const Actor* actor : scene.actorsAround(instant)) {
        seen += flag(actor->at(instant).known());
        inOwnHalf += flag(actor->at(instant).x * actor->sign < 1.5);
    }
    rows.add({inOwnHalf / seen});
}

} // namespace

FeatureRows spellFeatures(const Scene& scene, const std::vector<Spell>& spells) {
    FeatureRows rows{.values = {}, .columns = spellColumns};
    std::vector<double> gaps;
    for (const Spell& spell : spells)
        gaps.push_back(spell.last().distance);
    std::ranges::sort(gaps);
    for (std::size_t index = 0; index < spells.size(); ++index) {
        const auto spellAt = [&](std::size_t at) { return at < spells.size() ? &spells[at] : nullptr; };
        const Spell& spell = spells[index];
        const Spell* before = spellAt(index - 1);
        const Spell* after = spellAt(index + 1);
        addTouches(scene, spell, rows);
        addNeighbour(spell, before, false, rows);
        addNeighbour(spell, after, true, rows);
        addKick(scene, spell, rows);
        addRestartPlace(scene, &spell.last(), rows);
        addRestartPlace(scene, after ? &after->last() : nullptr, rows);
        addStoppage(scene, spell, before, rows);
        const Spell* later = spellAt(index + 2);
        rows.add({relation(before, after), relation(&spell, spellAt(index - 2)), relation(&spell, later),
                  later ? later->last().time - spell.last().time : unknownValue,
                  after ? double(after->flight.end) : unknownValue, scene.pace(spell.last().time + 6),
                  before ? distance(before->flight.place, spell.first().place) : unknownValue});
        const double usualGap = gaps[gaps.size() / 2];
        rows.add({usualGap, spell.last().distance / (usualGap + 0.15), scene.pace(spell.last().time),
                  after ? after->first().score : unknownValue, before ? before->last().score : unknownValue});
    }
    return rows;
}

} // namespace rondo::possession
