#include "detect/touch/touch_features.h"

#include <algorithm>

// touch_columns.h says what each feature means. The small numbers that are added to divisors keep a ratio bounded for a
// ball or a player at rest.
namespace rondo::possession {
namespace {

Point placeOnIncoming(const BallPath& ball, const Candidate& candidate) {
    const BallSample& in = ball[candidate.in];
    return in.place + in.before * (candidate.time - in.time);
}

Point placeOnOutgoing(const BallPath& ball, const Candidate& candidate) {
    const BallSample& out = ball[candidate.out];
    return out.place + out.after * (candidate.time - out.time);
}

MeanFlightFeatures meanFlightFeatures(const BallPath& ball, const Candidate& candidate, double span) {
    const Point before = (candidate.place - ball.at(candidate.time - span)) / span;
    const Point after = (ball.at(candidate.time + span) - candidate.place) / span;
    return {.speedBefore = before.length(),
            .speedAfter = after.length(),
            .kink = distance(before, after),
            .turn = angleBetween(before, after)};
}

FlightFeatures flightFeatures(const BallPath& ball, const Candidate& candidate) {
    const double time = candidate.time;
    const Point incoming = ball[candidate.in].before;
    const Point outgoing = ball[candidate.out].after;
    const double kink = distance(incoming, outgoing);
    const double height = ball.heightAt(time);
    return {.sampleInterval = ball.interval(),
            .sinceLastSample = std::min(time - ball[candidate.in].time, 3.0),
            .untilNextSample = std::min(ball[candidate.out].time - time, 3.0),
            .incomingSpeed = incoming.length(),
            .outgoingSpeed = outgoing.length(),
            .kink = kink,
            .turn = angleBetween(incoming, outgoing),
            .speedGain = outgoing.length() - incoming.length(),
            .relativeKink = kink / (incoming.length() + 1),
            .sidewaysKink = std::abs(cross(incoming, outgoing)) / (incoming.length() + 0.1),
            .over450ms = meanFlightFeatures(ball, candidate, 0.45),
            .over900ms = meanFlightFeatures(ball, candidate, 0.9),
            .height = height,
            .heightBend = ball.heightAt(time - 0.2) + ball.heightAt(time + 0.2) - 2 * height,
            .rise = ball.heightAt(time + 0.3) - height,
            .flightMismatch = distance(placeOnIncoming(ball, candidate), placeOnOutgoing(ball, candidate))};
}

OtherKinkFeatures otherKinkFeatures(const BallPath& ball, const Candidate& candidate) {
    constexpr double nearby = 0.6;   // s
    constexpr double farthest = 3.5; // s: few passes take longer
    const double ownKinkWidth = std::max(0.15, 0.6 * ball.interval());
    double strongestNearby = 0;
    const auto search = [&](std::size_t start, int direction) {
        NearestKinkFeatures nearest{unknownValue, unknownValue, unknownValue};
        for (auto index = std::ptrdiff_t(start); index >= 0 && index < std::ssize(ball); index += direction) {
            const BallSample& sample = ball[std::size_t(index)];
            const double lapse = std::abs(sample.time - candidate.time);
            const bool found = !std::isnan(nearest.lapse);
            if (lapse > farthest || (lapse > nearby && found))
                break;
            if (lapse <= ownKinkWidth)
                continue;
            const double kink = kinkOf(sample);
            if (lapse <= nearby && kink > strongestNearby)
                strongestNearby = kink;
            if (!found && (kink >= strongKink || std::isnan(kink))) {
                const double length = distance(sample.place, candidate.place);
                nearest = {.lapse = lapse, .distance = length, .meanSpeed = length / lapse};
            }
        }
        return nearest;
    };
    const NearestKinkFeatures before = search(candidate.in, -1);
    const NearestKinkFeatures after = search(candidate.out, 1);
    return {before, after, strongestNearby};
}

PlayerFeatures playerFeatures(const TrackedPlay& play, const Candidate& candidate, double reach) {
    const TrackedPlayer& player = *candidate.player;
    const double time = candidate.time;
    const Point incoming = play.ball[candidate.in].before;
    const Point outgoing = play.ball[candidate.out].after;
    const Point place = player.at(play.instant(time));
    const Point toBall = candidate.place - place;
    const Point runBefore = play.velocity(player, time - 0.6, time);
    const Point runAfter = play.velocity(player, time, time + 0.6);
    const auto gapAt = [&](double shift) {
        return distance(player.at(play.instant(time + shift)), play.ball.at(time + shift));
    };
    return {.distance = candidate.distance,
            .usualReach = reach,
            .relativeDistance = candidate.distance / (reach + 0.15),
            .distanceToIncoming = distance(place, placeOnIncoming(play.ball, candidate)),
            .distanceToOutgoing = distance(place, placeOnOutgoing(play.ball, candidate)),
            .distanceOverTime = {gapAt(-1.4), gapAt(-0.7), gapAt(-0.3), gapAt(-0.12), gapAt(0.12), gapAt(0.3),
                                 gapAt(0.7), gapAt(1.4)},
            .runSpeed = ((runBefore + runAfter) / 2).length(),
            .runChange = distance(runBefore, runAfter),
            .runSpeedGain = runAfter.length() - runBefore.length(),
            .incomingRelativeSpeed = distance(incoming, runBefore),
            .outgoingRelativeSpeed = distance(outgoing, runAfter),
            .runToOutgoingAngle = angleBetween(runAfter, outgoing),
            .runToBallAngle = angleBetween(runBefore, toBall),
            .ballLead = dot(toBall, outgoing) / (outgoing.length() + 0.1),
            .offIncomingLine = std::abs(cross(toBall, incoming)) / (incoming.length() + 0.1),
            .offOutgoingLine = std::abs(cross(toBall, outgoing)) / (outgoing.length() + 0.1)};
}

SurroundingFeatures surroundingFeatures(const TrackedPlay& play, const Candidate& candidate) {
    const TrackedPlayer& player = *candidate.player;
    const Instant instant = play.instant(candidate.time);
    const Nearest opponent = play.nearest(instant, candidate.place, opponentOf(player.team()));
    const Nearest teammate = play.nearest(instant, candidate.place, player.team(), &player);
    const Nearest& rival = teammate.distance < opponent.distance || !opponent.player ? teammate : opponent;
    const auto leadAt = [&](double shift) {
        const Instant then = play.instant(candidate.time + shift);
        const Point ball = play.ball.at(candidate.time + shift);
        return rival.player ? distance(rival.player->at(then), ball) - distance(player.at(then), ball) : unknownValue;
    };
    const Point forward{double(player.sign), 0};
    return {.nearestOpponent = opponent.distance,
            .nearestTeammate = teammate.distance,
            .leadOverRival = rival.distance - candidate.distance,
            .leadOverRivalOverTime = {leadAt(-0.8), leadAt(-0.3), leadAt(0.3), leadAt(0.8)},
            .isKeeper = flag(player.keeper),
            .forwardPlace = candidate.place.x * player.sign,
            .outsidePitch = play.outside(candidate.place),
            .incomingForwardSpeed = dot(play.ball[candidate.in].before, forward),
            .outgoingForwardSpeed = dot(play.ball[candidate.out].after, forward),
            .deadShareAfter = play.deadShare(candidate.time + 0.3, candidate.time + 1),
            .recentTravel = distance(play.ball.lastSeen(candidate.time - 2.5), candidate.place)};
}

ImpulseFeatures impulseFeatures(const TrackedPlay& play, const Candidate& candidate) {
    const TrackedPlayer& player = *candidate.player;
    const BallPath& ball = play.ball;
    const double time = candidate.time;
    const Point incoming = ball[candidate.in].before;
    const Point outgoing = ball[candidate.out].after;
    const Point push = outgoing - incoming;
    const Point approach = play.velocity(player, time - 1.2, time - 0.2);
    const Point approachStart = player.at(play.instant(time - 1.2));
    const auto meanVelocity = [&](double from, double to) {
        return (ball.at(time + to) - ball.at(time + from)) / (to - from);
    };
    const auto teamGapAt = [&](double shift) {
        const Instant then = play.instant(time + shift);
        const Point there = ball.at(time + shift);
        return play.nearest(then, there, player.team()).distance -
               play.nearest(then, there, opponentOf(player.team())).distance;
    };
    const Point earlier = meanVelocity(-0.6, -0.2);
    const Point later = meanVelocity(0.2, 0.6);
    return {.forwardPush = push.x * player.sign,
            .pushToBallAngle = angleBetween(push, candidate.place - player.at(play.instant(time))),
            .pushToApproachAngle = angleBetween(push, approach),
            .pushToBrakingAngle = angleBetween(push, incoming * -1),
            .speedRatio = outgoing.length() / (incoming.length() + 0.1),
            .wideKink = distance(earlier, later),
            .wideTurn = angleBetween(earlier, later),
            .wideSpeedRatio = later.length() / (earlier.length() + 0.1),
            .slowingBefore = meanVelocity(-1, -0.6).length() - earlier.length(),
            .slowingAfter = later.length() - meanVelocity(0.6, 1).length(),
            .approachLength = dot(approach, candidate.place - approachStart) / (approach.length() + 0.3),
            .runChangeAfterApproach = distance(approach, play.velocity(player, time + 0.4, time + 1.4)),
            .teamDistanceGap = {teamGapAt(-1.2), teamGapAt(1.2)}};
}

} // namespace

FeatureRows touchFeatures(const TrackedPlay& play, const std::vector<Candidate>& candidates) {
    FeatureRows rows{.values = {}, .columns = touchColumns};
    rows.values.reserve(candidates.size() * touchColumns);
    const double reach = usualReach(play, candidates);
    for (const Candidate& candidate : candidates)
        rows.add(TouchFeatures{.flight = flightFeatures(play.ball, candidate),
                               .otherKinks = otherKinkFeatures(play.ball, candidate),
                               .player = playerFeatures(play, candidate, reach),
                               .surroundings = surroundingFeatures(play, candidate),
                               .impulse = impulseFeatures(play, candidate)});
    return rows;
}

} // namespace rondo::possession
