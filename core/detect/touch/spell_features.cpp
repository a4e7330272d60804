#include "detect/touch/spell_features.h"

#include "base/statistics.h"
#include "detect/touch/stoppages.h"
#include "match/pitch_zones.h"

#include <algorithm>
#include <numeric>

// spell_columns.h says what each feature means.
namespace rondo::possession {
namespace {

double spellRelation(const Spell* a, const Spell* b) {
    return a && b ? relationOf(a->player(), b->player()) : unknownValue;
}

EndTouchFeatures endTouchFeatures(const TrackedPlay& play, const Candidate& touch) {
    const Point incoming = play.ball[touch.in].before;
    const Point outgoing = play.ball[touch.out].after;
    const Team opponents = opponentOf(touch.player->team());
    return {.score = touch.score,
            .distance = touch.distance,
            .incomingSpeed = incoming.length(),
            .outgoingSpeed = outgoing.length(),
            .kink = distance(incoming, outgoing),
            .turn = angleBetween(incoming, outgoing),
            .nearestOpponent = play.nearest(play.instant(touch.time), touch.place, opponents).distance,
            .height = play.ball.heightAt(touch.time),
            .deadShareAfter = play.deadShare(touch.time + 0.3, touch.time + 1)};
}

AdjacentSpellFeatures adjacentSpellFeatures(const Spell& spell, const Spell* other, bool isNext) {
    if (!other)
        return {unknownValue, unknownValue, unknownValue, unknownValue, unknownValue, unknownValue};
    const Candidate& from = isNext ? spell.last() : other->last();
    const Candidate& to = isNext ? other->first() : spell.first();
    return {.relation = spellRelation(&spell, other),
            .lapse = to.time - from.time,
            .distance = distance(from.place, to.place),
            .bestScore = other->bestScore(),
            .duration = other->last().time - other->first().time,
            .isKeeper = flag(other->player().keeper)};
}

/// Returns the ball's velocity as it leaves the kick, with the kicker attacking right. A brief flight, or one in slow
/// data, is measured over its first `early` seconds, since a sample's own velocity would reach past its end.
Point launchVelocity(const BallPath& ball, const Spell& spell, double early) {
    constexpr double briefFlight = 0.3; // s
    const Candidate& kick = spell.last();
    const Point mean = (ball.at(kick.time + early) - kick.place) / early;
    const bool isWellSampled = spell.flight.time - kick.time >= briefFlight && ball.interval() < BallPath::wideStep;
    return (isWellSampled || !mean.known() ? ball[kick.out].after : mean) * spell.player().sign;
}

/// Returns the least angle between `way`, with the kicker attacking right, and the way to a teammate.
double angleOffTeammate(const TrackedPlay& play, const Candidate& kick, Point way) {
    const TrackedPlayer& kicker = *kick.player;
    const Instant soon = play.instant(kick.time + 0.8); // passes are played into a run
    double least = unknownValue;
    for (const TrackedPlayer* mate : play.playersAround(play.instant(kick.time)))
        if (mate != &kicker && mate->team() == kicker.team())
            least = std::fmin(least, angleBetween(way, mate->at(soon) * kicker.sign - kick.place * kicker.sign));
    return least;
}

KickFeatures kickFeatures(const TrackedPlay& play, const Spell& spell) {
    constexpr double shortestAimedFlight = 3; // m: the ends of a shorter one give its direction badly
    const Candidate& kick = spell.last();
    const TrackedPlayer& player = spell.player();
    const Flight& flight = spell.flight;
    const Point from = kick.place * player.sign;
    const Point to = flight.place * player.sign;
    const Point goal = play.pitch.goal(1);
    const Point post{0, Pitch::goalWidth / 2};
    const double seconds = flight.time - kick.time;
    const double early = std::clamp(seconds, 0.08, 0.5);
    const Point launch = launchVelocity(play.ball, spell, early);
    const Point way = distance(from, to) > shortestAimedFlight ? to - from : launch;
    const double yAtGoalLine = from.y + way.y * (goal.x - from.x) / way.x;
    const Instant arrival = play.instant(flight.time);
    const Point run = play.velocity(player, kick.time - 0.3, kick.time + 0.3);
    return {.toGoalLine = goal.x - from.x,
            .offCentre = std::abs(from.y),
            .toGoal = distance(from, goal),
            .toOwnGoal = distance(from, goal * -1),
            .goalAngle = angleBetween(goal + post - from, goal - post - from),
            .launchSpeed = launch.length(),
            .angleOffGoal = angleBetween(way, goal - from),
            .missAtGoalLine = way.x > 0 ? std::min(60.0, std::abs(yAtGoalLine)) : 99,
            .flightEnd = double(flight.end),
            .flightDuration = seconds,
            .flightLength = distance(from, to),
            .flightSpeed = distance(from, to) / (seconds + 0.02),
            .forwardGain = to.x - from.x,
            .endToGoal = distance(to, goal),
            .endToGoalLine = goal.x - to.x,
            .endOutsidePitch = play.outside(to),
            .launchHeight = play.ball.heightAt(kick.time + early),
            .endHeight = play.ball.heightAt(flight.time),
            .endToTeammate = play.nearest(arrival, flight.place, player.team(), &player).distance,
            .endToKicker = distance(player.at(arrival), flight.place),
            .angleOffTeammate = angleOffTeammate(play, kick, way),
            .launchRelativeSpeed = distance(launch * player.sign, run)};
}

RestartPlaceFeatures restartPlaceFeatures(const Pitch& pitch, const Spell* spell) {
    const Point place = spell ? spell->last().place * spell->player().sign : Point{};
    const Point folded{place.x, std::abs(place.y)};
    const double half = pitch.length / 2;
    const double goalKickX = Pitch::goalAreaDepth - half;
    return {.toCentreSpot = place.length(),
            .toTouchline = pitch.width / 2 - folded.y,
            .toCorner = distance(folded, {half, pitch.width / 2}),
            .toGoalKickLine = distanceToSegment(folded, {goalKickX, 0}, {goalKickX, Pitch::goalAreaWidth / 2}),
            .toPenaltySpot = distance(place, {half - Pitch::penaltySpotDistance, 0})};
}

StoppageFeatures stoppageFeatures(const TrackedPlay& play, const Spell& spell, const Spell* previous) {
    constexpr double lookBack = 40;        // s: nearly all throw-ins and corners are taken sooner
    constexpr double restingRadius = 1.2;  // m: a ball at rest wanders this far in noisy tracking
    constexpr double clearlyOutside = 0.7; // m
    const BallPath& ball = play.ball;
    const Candidate& kick = spell.last();
    std::size_t resumed = kick.out; // becomes the first sample after the last gap
    double sinceOutside = lookBack;
    double stillFor = 0;
    bool still = true;
    for (; resumed > 0 && ball[resumed].time > kick.time - lookBack; --resumed) {
        const BallSample& sample = ball[resumed - 1];
        if (ball[resumed].time - sample.time >= BallPath::longGap)
            break;
        still = still && distance(sample.place, kick.place) < restingRadius;
        if (still)
            stillFor = kick.time - sample.time;
        if (play.outside(sample.place) > clearlyOutside)
            sinceOutside = std::min(sinceOutside, kick.time - sample.time);
    }
    const double gap = ball[resumed].time - (resumed > 0 ? ball[resumed - 1].time : play.start());
    const bool wasLost = resumed > 0 && gap >= BallPath::longGap;
    return {.sinceGap = std::min(20.0, kick.time - ball[resumed].time),
            .gapDuration = gap < BallPath::longGap ? 0 : gap,
            .lostOutsidePitch = wasLost ? play.outside(ball[resumed - 1].place) : unknownValue,
            .lostToKick = wasLost ? distance(ball[resumed - 1].place, kick.place) : unknownValue,
            .stillFor = stillFor,
            .sinceOutside = sinceOutside,
            .deadShareBefore = play.deadShare(kick.time - 2.5, kick.time - 0.6),
            .paceJustBefore = play.pace(kick.time - 1.5),
            .paceLongBefore = play.pace(kick.time - 5),
            .paceAfter = play.pace(kick.time + 2),
            .runUpSpeed = play.velocity(spell.player(), kick.time - 2.5, kick.time - 0.5).length(),
            .previousFlightEnd = previous ? double(previous->flight.end) : unknownValue,
            .sincePreviousKick = previous ? kick.time - previous->last().time : unknownValue,
            .recentTravel = distance(ball.lastSeen(kick.time - 1.5), kick.place),
            .shareInOwnHalf = play.shareInOwnHalf(kick.time)};
}

/// Returns the spell `steps` after `spell`, which is one of `spells`, or null past either end.
const Spell* spellFrom(const std::vector<Spell>& spells, const Spell& spell, int steps) {
    const std::ptrdiff_t index = &spell - spells.data() + steps;
    return index >= 0 && index < std::ssize(spells) ? &spells[std::size_t(index)] : nullptr;
}

SequenceFeatures sequenceFeatures(const TrackedPlay& play, const std::vector<Spell>& spells, const Spell& spell,
                                  double usualKickDistance) {
    const Spell* previous = spellFrom(spells, spell, -1);
    const Spell* next = spellFrom(spells, spell, 1);
    const Spell* secondNext = spellFrom(spells, spell, 2);
    const Candidate& kick = spell.last();
    return {.neighboursRelation = spellRelation(previous, next),
            .relationToSecondPrevious = spellRelation(&spell, spellFrom(spells, spell, -2)),
            .relationToSecondNext = spellRelation(&spell, secondNext),
            .untilSecondNextKick = secondNext ? secondNext->last().time - kick.time : unknownValue,
            .nextFlightEnd = next ? double(next->flight.end) : unknownValue,
            .paceLongAfter = play.pace(kick.time + 6),
            .previousFlightGap = previous ? distance(previous->flight.place, spell.first().place) : unknownValue,
            .usualKickDistance = usualKickDistance,
            .relativeKickDistance = kick.distance / (usualKickDistance + 0.15),
            .paceAtKick = play.pace(kick.time),
            .nextTouchScore = next ? next->first().score : unknownValue,
            .previousTouchScore = previous ? previous->last().score : unknownValue};
}

/// Returns the height at which a ball would reach the goal line after `seconds`, had it flown on as it began.
double heightAtGoalLine(const BallPath& ball, const Spell& spell, double seconds) {
    constexpr double halfGravity = 4.9; // m/s²
    const double time = spell.last().time;
    const double early = std::clamp(spell.flight.time - time, 0.1, 0.4);
    const double climb = (ball.heightAt(time + early) - ball.heightAt(time)) / early + halfGravity * early;
    return ball.heightAt(time) + (climb - halfGravity * seconds) * seconds;
}

AimFeatures aimFeatures(const TrackedPlay& play, const Spell& spell, const Spell* previous) {
    constexpr double longestAim = 35; // m
    const Candidate& kick = spell.last();
    const TrackedPlayer& kicker = spell.player();
    const Point from = kick.place * kicker.sign;
    const Point goal = play.pitch.goal(1);
    const Point launch = launchVelocity(play.ball, spell, std::clamp(spell.flight.time - kick.time, 0.08, 0.5));
    const double seconds = launch.x > 0 ? std::min(10.0, (goal.x - from.x) / launch.x) : 10;
    const Point direction = launch / (launch.length() + 1e-6);
    const Point aimed = from + direction * std::min(longestAim, launch.length() * seconds);
    AimFeatures aim{.secondsToGoalLine = launch.known() ? seconds : unknownValue,
                    .launchMiss = launch.x > 0 ? std::abs(from.y + launch.y * seconds) : unknownValue,
                    .heightAtGoalLine = heightAtGoalLine(play.ball, spell, seconds),
                    .arrivalSpeed = play.ball[play.ball.indexAt(spell.flight.time - 0.05)].before.length(),
                    .teammateToWay = unknownValue,
                    .keeperToWay = unknownValue,
                    .teammatesInArea = 0,
                    .opponentsInArea = 0,
                    .opponentsNear = 0,
                    .cameFromFlank = previous ? std::abs(previous->last().place.y) : unknownValue,
                    .cameFromAhead = previous ? previous->last().place.x * kicker.sign - from.x : unknownValue,
                    .forwardShare = direction.x};
    const Instant instant = play.instant(kick.time + 0.3);
    const int nearerEnd = from.x > 0 ? 1 : -1;
    for (const TrackedPlayer* other : play.playersAround(instant)) {
        const Point place = other->at(instant) * kicker.sign;
        const bool teammate = other->team() == kicker.team();
        if (other == &kicker || !place.known())
            continue;
        (teammate ? aim.teammatesInArea : aim.opponentsInArea) +=
            flag(inRightPenaltyArea(place * nearerEnd, play.pitch));
        aim.opponentsNear += flag(!teammate && distance(place, from) < 6);
        if (teammate && launch.known() && dot(place - from, direction) > 2)
            aim.teammateToWay = std::fmin(aim.teammateToWay, distanceToSegment(place, from, aimed));
        else if (!teammate && other->keeper && launch.known())
            aim.keeperToWay = distanceToSegment(place, from, aimed);
    }
    return aim;
}

SequelFeatures sequelFeatures(const std::vector<Spell>& spells, const Spell& spell) {
    constexpr double longestSequel = 8; // s: a later stoppage says nothing of this kick
    constexpr int mostSpells = 4;
    if (!spell.stoppage)
        return {unknownValue, unknownValue, unknownValue, unknownValue, unknownValue, unknownValue, unknownValue};
    const double lapse = std::min(longestSequel, spell.stoppage->stop - spell.last().time);
    int between = 0;
    while (between < mostSpells && spellFrom(spells, spell, between + 1) &&
           spellFrom(spells, spell, between + 1)->stoppage == spell.stoppage)
        ++between;
    const auto follows = [&](SetPiece restart) {
        return flag(lapse < longestSequel && spell.stoppage->restart == restart);
    };
    return {.restarts = flag(spell.restart != SetPiece::None),
            .untilStoppage = lapse,
            .spellsUntilStoppage = double(between),
            .goalKickFollows = follows(SetPiece::GoalKick),
            .cornerFollows = follows(SetPiece::Corner),
            .throwInFollows = follows(SetPiece::ThrowIn),
            .freeKickFollows = follows(SetPiece::FreeKick)};
}

} // namespace

FeatureRows spellFeatures(const TrackedPlay& play, const std::vector<Spell>& spells) {
    std::vector<std::size_t> all(spells.size());
    std::iota(all.begin(), all.end(), 0);
    return spellFeatures(play, spells, all);
}

FeatureRows spellFeatures(const TrackedPlay& play, const std::vector<Spell>& spells,
                          const std::vector<std::size_t>& indexes) {
    FeatureRows rows{.values = {}, .columns = spellColumns};
    if (spells.empty())
        return rows;
    std::vector<double> kickDistances;
    for (const Spell& spell : spells)
        kickDistances.push_back(spell.last().distance);
    const double usualKickDistance = median(std::move(kickDistances));
    for (const std::size_t index : indexes) {
        const Spell& spell = spells[index];
        const Spell* previous = spellFrom(spells, spell, -1);
        const Spell* next = spellFrom(spells, spell, 1);
        rows.add(SpellFeatures{.sampleInterval = play.ball.interval(),
                               .duration = spell.last().time - spell.first().time,
                               .bestScore = spell.bestScore(),
                               .isKeeper = flag(spell.player().keeper),
                               .firstTouch = endTouchFeatures(play, spell.first()),
                               .lastTouch = endTouchFeatures(play, spell.last()),
                               .previous = adjacentSpellFeatures(spell, previous, false),
                               .next = adjacentSpellFeatures(spell, next, true),
                               .kick = kickFeatures(play, spell),
                               .kickPlace = restartPlaceFeatures(play.pitch, &spell),
                               .nextKickPlace = restartPlaceFeatures(play.pitch, next),
                               .stoppage = stoppageFeatures(play, spell, previous),
                               .sequence = sequenceFeatures(play, spells, spell, usualKickDistance),
                               .aim = aimFeatures(play, spell, previous),
                               .sequel = sequelFeatures(spells, spell)});
    }
    return rows;
}

} // namespace rondo::possession
