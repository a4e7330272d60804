#include "detect/touch/stoppages.h"

#include "match/pitch_zones.h"

#include <algorithm>

namespace rondo::possession {
namespace {

/// What the players' places say of a restart.
struct LineUp {
    int seen = 0;
    int inOtherHalf = 0;
    int inAttackedArea = 0;
};

LineUp lineUpAt(const Scene& scene, const Candidate& kick) {
    LineUp lineUp;
    const Instant instant = scene.instant(kick.time - 0.5);
    for (const Actor* actor : scene.actorsAround(instant)) {
        const Point place = actor->at(instant);
        lineUp.seen += int(place.known());
        lineUp.inOtherHalf += int(place.x * actor->sign > 2);
        lineUp.inAttackedArea += int(inRightPenaltyArea(place * kick.actor->sign + Point{-1.5, 0}, scene.pitch));
    }
    return lineUp;
}

SetPiece kindOfRestart(const Scene& scene, const Candidate& kick, const JudgedSpell* before) {
    const Pitch& pitch = scene.pitch;
    const Point taker = kick.actor->at(scene.instant(kick.time));
    const Point place = (taker.known() ? (kick.place + taker) / 2 : kick.place) * kick.actor->sign;
    const double toTouchline = pitch.width / 2 - std::abs(place.y);
    const LineUp lineUp = lineUpAt(scene, kick);
    const Point ended = before ? before->flight.place * kick.actor->sign : Point{};
    const bool overGoalLine = std::abs(ended.x) > pitch.length / 2 - 1;
    const bool overTouchline = std::abs(ended.y) > pitch.width / 2 - 1;

    if (place.length() < 10 && lineUp.inOtherHalf * (place.length() < 3 ? 7 : 20) <= lineUp.seen)
        return SetPiece::KickOff;
    if (distance(place, pitch.goal(1) - Point{Pitch::penaltySpotDistance, 0}) < 3 && lineUp.inAttackedArea <= 4)
        return SetPiece::Penalty;
    const double toCorner = std::hypot(pitch.length / 2 - place.x, toTouchline);
    if (toCorner < (overGoalLine ? 9 : overTouchline ? 2 : 4))
        return SetPiece::Corner;
    if (toTouchline < (overTouchline ? 4 : 1.2))
        return SetPiece::ThrowIn;
    const double depth = place.x + pitch.length / 2;
    if (depth < (overGoalLine ? 18 : 8) && std::abs(place.y) < (overGoalLine ? 20 : 11))
        return SetPiece::GoalKick;
    return SetPiece::FreeKick;
}

/// When play stopped before a restart, no earlier than `earliest`. Going back, the ball counts as dead while it is
/// unseen, off the pitch or still, and through the spells in which it is fetched.
double stopBefore(const Scene& scene, const Candidate& kick, SetPiece kind, double earliest) {
    const BallPath& ball = scene.ball;
    const bool wentOut = kind != SetPiece::FreeKick && kind != SetPiece::Penalty;
    double stop = kick.time;
    double fetching = !wentOut ? 0 : kind == SetPiece::ThrowIn ? 12 : kind == SetPiece::KickOff ? 70 : 35;
    bool still = true;
    for (std::size_t index = kick.out; index > 0 && ball[index].time > earliest; --index) {
        const BallSample& sample = ball[index - 1];
        const bool unseen = ball[index].time - sample.time > 1.3;
        const bool off = wentOut && scene.outside(sample.place) > 0.1;
        still = still && (sample.time > kick.time - 0.5 || distance(sample.place, kick.place) < 1.5);
        if (still || unseen || off)
            stop = std::min(stop, sample.time);
        // Once a long gap or the way out is found, only what closely precedes it belongs to the stoppage.
        if (ball[index].time - sample.time > 4 || (off && !still))
            fetching = 0;
        if (stop - sample.time > std::max(fetching, 1.0))
            break;
    }
    return std::max(stop, earliest);
}

} // namespace

std::vector<SetPiece> nameRestarts(const Scene& scene, const std::vector<JudgedSpell>& spells) {
    constexpr double leastApart = 3; // s between restarts
    std::vector<SetPiece> restarts(spells.size(), SetPiece::None);
    std::optional<std::size_t> previous;
    for (std::size_t index = 0; index < spells.size(); ++index) {
        if (spells[index].restart < 0.4 || scene.outside(spells[index].last().place) > 3)
            continue;
        if (previous && spells[index].last().time - spells[*previous].last().time < leastApart) {
            if (spells[*previous].restart >= spells[index].restart)
                continue;
            restarts[*previous] = SetPiece::None;
        }
        restarts[index] = kindOfRestart(scene, spells[index].last(), index > 0 ? &spells[index - 1] : nullptr);
        previous = index;
    }
    return restarts;
}

Stretches findDeadTime(const Scene& scene, const std::vector<JudgedSpell>& spells,
                       const std::vector<SetPiece>& restarts) {
    constexpr double longestUnseenPlay = 10;
    const PeriodTracks& tracks = scene.tracks;
    const std::vector<BallStatus>& status = tracks.ball.status;
    Stretches dead;
    const auto add = [&](double from, double to) {
        if (to > from)
            dead.add({tracks.period, fromSeconds(from), fromSeconds(to)});
    };
    for (auto from = status.begin(); (from = std::find(from, status.end(), BallStatus::Dead)) != status.end();) {
        const auto to = std::find_if(from, status.end(), [](BallStatus one) { return one != BallStatus::Dead; });
        const Micros end = to == status.end() ? tracks.span().end : tracks.times[std::size_t(to - status.begin())];
        dead.add({tracks.period, tracks.times[std::size_t(from - status.begin())], end});
        from = to;
    }
    double seen = scene.start();
    for (const BallSample& sample : scene.ball.samples()) {
        if (sample.time - seen > longestUnseenPlay && !(scene.deadShare(seen, sample.time) < 0.5))
            add(seen + scene.ball.interval(), sample.time);
        seen = sample.time;
    }
    double earliest = scene.start();
    for (std::size_t index = 0; index < spells.size(); ++index) {
        if (restarts[index] == SetPiece::None)
            continue;
        const Candidate& kick = spells[index].last();
        const bool markedAlive = scene.deadShare(kick.time - 3, kick.time) == 0;
        if (!markedAlive)
            add(stopBefore(scene, kick, restarts[index], earliest), kick.time);
        dead.remove({tracks.period, fromSeconds(kick.time), fromSeconds(kick.time + 1.5)});
        earliest = spells[index].flight.time;
    }
    return dead;
}

} // namespace rondo::possession
