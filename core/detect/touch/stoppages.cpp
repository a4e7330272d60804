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

LineUp lineUpAt(const TrackedPlay& play, const Candidate& kick) {
    // Players start to run just before the kick, and stand right on the lines, so both get a margin.
    constexpr double earlyStart = 0.5; // s
    constexpr double pastHalfway = 2;  // m
    constexpr Point intoArea{1.5, 0};  // m
    LineUp lineUp;
    const Instant instant = play.instant(kick.time - earlyStart);
    for (const TrackedPlayer* player : play.playersAround(instant)) {
        const Point place = player->at(instant);
        lineUp.seen += int(place.known());
        lineUp.inOtherHalf += int(place.x * player->sign > pastHalfway);
        lineUp.inAttackedArea += int(inRightPenaltyArea(place * kick.player->sign - intoArea, play.pitch));
    }
    return lineUp;
}

/// At a kick-off everybody is in their own half. The further the kick is from the spot, the fewer may seem not to be.
bool isKickOff(Point place, const LineUp& lineUp) {
    constexpr double atTheSpot = 3;    // m
    constexpr double inTheCircle = 10; // m
    const int playersPerStray = place.length() < atTheSpot ? 7 : 20;
    return place.length() < inTheCircle && lineUp.inOtherHalf * playersPerStray <= lineUp.seen;
}

/// At a penalty the area is empty but for the taker and the goalkeeper, and perhaps two who encroach.
bool isPenaltyKick(Point place, const LineUp& lineUp, const Pitch& pitch) {
    constexpr double atTheSpot = 3; // m
    constexpr int mostInArea = 4;
    const Point spot = pitch.goal(1) - Point{Pitch::penaltySpotDistance, 0};
    return distance(place, spot) < atTheSpot && lineUp.inAttackedArea <= mostInArea;
}

/// How many metres from its proper place a restart may seem to be taken.
struct RestartReach {
    double corner = 4;
    double throwIn = 1.2;     ///< from the touchline
    double goalKickDepth = 8; ///< from the goal line; with the next, the goal area and about 2 m around it
    double goalKickSide = 11; ///< from the middle of the goal
};

/// The line at which the ball was last played, `ended`, makes the restarts of that line likelier and others less so.
RestartReach restartReachAfter(Point ended, const Pitch& pitch) {
    constexpr double atTheLine = 1; // m
    RestartReach reach;
    if (std::abs(ended.y) > pitch.width / 2 - atTheLine) {
        reach.corner = 2;
        reach.throwIn = 4;
    }
    if (std::abs(ended.x) > pitch.length / 2 - atTheLine) {
        reach.corner = 9;
        reach.goalKickDepth = 18; // all of the penalty area
        reach.goalKickSide = 20;
    }
    return reach;
}

SetPiece kindOfRestart(const TrackedPlay& play, const Candidate& kick, const ClassifiedSpell* before) {
    const Pitch& pitch = play.pitch;
    const Point taker = kick.player->at(play.instant(kick.time));
    const Point place = (taker.known() ? (kick.place + taker) / 2 : kick.place) * kick.player->sign;
    const double toTouchline = pitch.width / 2 - std::abs(place.y);
    const LineUp lineUp = lineUpAt(play, kick);
    const RestartReach reach = before ? restartReachAfter(before->flight.place, pitch) : RestartReach();

    if (isKickOff(place, lineUp))
        return SetPiece::KickOff;
    if (isPenaltyKick(place, lineUp, pitch))
        return SetPiece::Penalty;
    const double toCorner = std::hypot(pitch.length / 2 - place.x, toTouchline);
    if (toCorner < reach.corner)
        return SetPiece::Corner;
    if (toTouchline < reach.throwIn)
        return SetPiece::ThrowIn;
    const double depth = place.x + pitch.length / 2;
    if (depth < reach.goalKickDepth && std::abs(place.y) < reach.goalKickSide)
        return SetPiece::GoalKick;
    return SetPiece::FreeKick;
}

/// Returns for how many seconds the ball may be carried about on the pitch before a restart. The limits are near the
/// longer waits of real matches.
double longestFetch(SetPiece kind) {
    switch (kind) {
    case SetPiece::FreeKick:
    case SetPiece::Penalty: return 0;
    case SetPiece::ThrowIn: return 12;
    case SetPiece::KickOff: return 70;
    default: return 35;
    }
}

/// Returns when play stopped before a restart, no earlier than `earliest`. Going back, the ball counts as dead while it
/// is unseen, off the pitch or still, and through the spells in which it is fetched.
double stopBefore(const TrackedPlay& play, const Candidate& kick, SetPiece kind, double earliest) {
    const BallPath& ball = play.ball;
    constexpr double overTheLine = 0.1;   // m: the ball's radius
    constexpr double kickTimeError = 0.5; // s before the kick in which the ball may already move
    constexpr double onTheSpot = 1.5;     // m
    constexpr double stoppageGap = 4;     // s: a gap this long is the stoppage itself
    constexpr double briefPlay = 1;       // s of a moving ball that do not yet end the search
    const bool wentOut = kind != SetPiece::FreeKick && kind != SetPiece::Penalty;
    double stop = kick.time;
    double fetching = longestFetch(kind);
    bool still = true;
    for (std::size_t index = kick.out; index > 0 && ball[index].time > earliest; --index) {
        const BallSample& sample = ball[index - 1];
        const bool unseen = ball[index].time - sample.time > BallPath::longGap;
        const bool off = wentOut && play.outside(sample.place) > overTheLine;
        still = still && (sample.time > kick.time - kickTimeError || distance(sample.place, kick.place) < onTheSpot);
        if (still || unseen || off)
            stop = std::min(stop, sample.time);
        // Once a long gap or the way out is found, only what closely precedes it belongs to the stoppage.
        if (ball[index].time - sample.time > stoppageGap || (off && !still))
            fetching = 0;
        if (stop - sample.time > std::max(fetching, briefPlay))
            break;
    }
    return std::max(stop, earliest);
}

} // namespace

std::vector<SetPiece> nameRestarts(const TrackedPlay& play, const std::vector<ClassifiedSpell>& spells) {
    constexpr double leastApart = 3; // s between restarts; of two that are closer, the likelier stands
    constexpr double leastChance = 0.4;
    constexpr double farthestOutside = 3; // m: from further out the ball is only being thrown back
    std::vector<SetPiece> restarts(spells.size(), SetPiece::None);
    std::optional<std::size_t> previous;
    for (std::size_t index = 0; index < spells.size(); ++index) {
        if (spells[index].restart < leastChance || play.outside(spells[index].last().place) > farthestOutside)
            continue;
        if (previous && spells[index].last().time - spells[*previous].last().time < leastApart) {
            if (spells[*previous].restart >= spells[index].restart)
                continue;
            restarts[*previous] = SetPiece::None;
        }
        restarts[index] = kindOfRestart(play, spells[index].last(), index > 0 ? &spells[index - 1] : nullptr);
        previous = index;
    }
    return restarts;
}

Stretches findDeadTime(const TrackedPlay& play, const std::vector<ClassifiedSpell>& spells,
                       const std::vector<SetPiece>& restarts) {
    constexpr double longestUnseenPlay = 10; // s: trackers seldom lose a live ball for longer
    constexpr double shortestStoppage = 3;   // s before a restart, of which a true ball status marks some as dead
    constexpr double lateAlive = 1.5;        // s after a restart for which the status may still say dead
    const PeriodTracks& tracks = play.tracks;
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
    double seen = play.start();
    for (const BallSample& sample : play.ball.samples()) {
        if (sample.time - seen > longestUnseenPlay) {
            const bool mostlyMarkedAlive = play.deadShare(seen, sample.time) < 0.5;
            if (!mostlyMarkedAlive)
                add(seen + play.ball.interval(), sample.time);
        }
        seen = sample.time;
    }
    double earliest = play.start();
    for (std::size_t index = 0; index < spells.size(); ++index) {
        if (restarts[index] == SetPiece::None)
            continue;
        const Candidate& kick = spells[index].last();
        const bool markedAlive = play.deadShare(kick.time - shortestStoppage, kick.time) == 0;
        if (!markedAlive)
            add(stopBefore(play, kick, restarts[index], earliest), kick.time);
        dead.remove({tracks.period, fromSeconds(kick.time), fromSeconds(kick.time + lateAlive)});
        earliest = spells[index].flight.time;
    }
    return dead;
}

} // namespace rondo::possession
