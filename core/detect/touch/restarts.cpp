#include "detect/touch/restarts.h"

#include "learn/calibration.h"
#include "match/pitch_zones.h"

#include <algorithm>

// Each kind of restart is scored by the logarithm of how likely it makes what was seen.
namespace rondo::possession {
namespace {

constexpr double stopError = 4;      // s by which the seconds' scores may misplace a stop
constexpr double unseenFlight = 0.6; // s for which a ball that is lost is taken to fly on

/// A place of the ball around the stop. One that is `guessed` continues a flight that was lost from sight.
struct WayPoint {
    double time;
    Point place;
    bool guessed;
    double speed = unknownValue;
};

std::vector<WayPoint> wayAroundStop(const TrackedPlay& play, const Stoppage& stoppage, double earliest) {
    constexpr double thrownIn = 0.6; // s after a restart until the ball is surely on the pitch
    const BallPath& ball = play.ball;
    const double from = std::max(stoppage.stop - stopError, earliest + thrownIn);
    const double to = std::min(stoppage.stop + stopError, (stoppage.stop + stoppage.resume) / 2);
    std::vector<WayPoint> way;
    for (std::size_t index = ball.indexAt(from); index < ball.size() && ball[index].time <= to; ++index) {
        const BallSample& sample = ball[index];
        if (sample.time < from)
            continue;
        way.push_back({sample.time, sample.place, false, sample.before.length()});
        const bool lost = index + 1 == ball.size() || ball[index + 1].time - sample.time > BallPath::longGap;
        if (lost)
            way.push_back({sample.time + unseenFlight,
                           sample.before.known() ? sample.place + sample.before * unseenFlight : sample.place, true});
    }
    return way;
}

/// Returns the chance that the ball got beyond a boundary. `shortOf` gives the metres by which a place falls short.
template <class Measure>
double chanceBeyond(const std::vector<WayPoint>& way, Measure shortOf) {
    constexpr double seenError = 0.5; // m
    constexpr double guessError = 3;
    double score = way.empty() ? 0 : -INFINITY;
    for (const WayPoint& point : way)
        score = std::max(score, 1 - shortOf(point.place) / (point.guessed ? guessError : seenError));
    return sigmoid(score);
}

/// Scores a kick that is `metres` from where its kind is taken. A few seem far off, as where the next touch is taken
/// for the kick.
double placeScore(double metres, double error) {
    return std::log(std::exp(-metres * metres / (2 * error * error)) + 0.03 * std::exp(-metres / (4 * error)));
}

/// Scores how well the players stand for a kick-off at about `time`: each in their own half, and one team
/// outside the centre circle.
double kickOffLineUpScore(const TrackedPlay& play, double time) {
    constexpr double inOwnHalf = 0.3;    // for each player, since in other play about a quarter are not
    constexpr double perMetreOver = 0.5; // players start early, and trackers misplace them
    constexpr double farOver = 2;        // at most, since a track may have the wrong team
    std::optional<double> best;
    for (const double shift : {-5.0, -3.0, -1.5, -0.5, 0.3, 1.2}) {
        const Instant instant = play.instant(time + shift);
        std::array<int, 2> seen{};
        double score = 0;
        for (const TrackedPlayer* player : play.playersAround(instant)) {
            const Point place = player->at(instant);
            if (!play.pitch.contains(place))
                continue;
            ++seen[std::size_t(player->team())];
            score += inOwnHalf - std::clamp((place.x * player->sign - 1) * perMetreOver, 0.0, farOver);
        }
        const Point spot{0, 0};
        const double rivalToSpot = std::fmax(play.nearest(instant, spot, Team::Home).distance,
                                             play.nearest(instant, spot, Team::Away).distance);
        score -= std::clamp(Pitch::circleRadius - 2 - rivalToSpot, 0.0, 4.0);
        if (std::min(seen[0], seen[1]) >= 2)
            best = std::max(best.value_or(score), score);
    }
    return best.value_or(-2);
}

/// At a penalty the area is empty but for the taker and the goalkeeper, and perhaps two who encroach.
bool linesUpForPenalty(const TrackedPlay& play, double time, int end) {
    constexpr Point intoArea{1.5, 0}; // m: players stand right on the line
    const Instant instant = play.instant(time - 0.7);
    return std::ranges::count_if(play.playersAround(instant), [&](const TrackedPlayer* player) {
               return inRightPenaltyArea(player->at(instant) * end - intoArea, play.pitch);
           }) <= 4;
}

/// Returns where play restarts; for a kick that was not seen, where the ball is seen next.
Point restartPlace(const TrackedPlay& play, const Stoppage& stoppage) {
    if (const Candidate* kick = stoppage.kick) {
        const Point taker = kick->player->at(play.instant(kick->time));
        return taker.known() ? (kick->place + taker) / 2 : kick->place;
    }
    const Point place = play.ball.at(stoppage.resume);
    const std::size_t next = std::min(play.ball.indexAt(stoppage.resume) + 1, play.ball.size() - 1);
    return place.known() ? place : play.ball[next].place;
}

/// Scores that play resumed with a kick-off shortly before `time`. For some seconds after one, the middle of each team
/// is still well inside its own half, which in other play holds for one team at most.
double apartScore(const TrackedPlay& play, double time) {
    constexpr double undecided = 3; // m from the halfway line
    for (const double shift : {-2.0, -0.5, 0.5, 1.5, 3.0}) {
        const Instant instant = play.instant(time + shift);
        std::array<double, 2> sums{};
        std::array<int, 2> seen{};
        for (const TrackedPlayer* player : play.playersAround(instant)) {
            if (const Point place = player->at(instant); place.known() && !player->keeper) {
                sums[std::size_t(player->team())] -= place.x * player->sign;
                ++seen[std::size_t(player->team())];
            }
        }
        if (std::min(seen[0], seen[1]) >= 3)
            return std::clamp(std::min(sums[0] / seen[0], sums[1] / seen[1]) - undecided, -1.5, 4.0);
    }
    return -1;
}

/// A score for each kind of restart.
struct KindScores {
    double freeKick;
    double throwIn;
    double corner;
    double goalKick;
    double penalty;
    double kickOff;

    /// Returns the best of the sums of these and `other`.
    std::pair<double, SetPiece> bestWith(const KindScores& other) const {
        return std::max({std::pair(freeKick + other.freeKick, SetPiece::FreeKick),
                         std::pair(throwIn + other.throwIn, SetPiece::ThrowIn),
                         std::pair(corner + other.corner, SetPiece::Corner),
                         std::pair(goalKick + other.goalKick, SetPiece::GoalKick),
                         std::pair(penalty + other.penalty, SetPiece::Penalty),
                         std::pair(kickOff + other.kickOff, SetPiece::KickOff)});
    }
};

/// Scores how play stopped, and for how long, before a restart near `place`.
KindScores stopScores(const TrackedPlay& play, const Stoppage& stoppage, double earliest, Point place) {
    constexpr double anyway = 0.05; // the chance of what the ball did, even where it does not fit the restart
    if (stoppage.stop < play.kickOff + 1)
        return {};
    const Pitch& pitch = play.pitch;
    const std::vector<WayPoint> way = wayAroundStop(play, stoppage, earliest);
    const auto shortOfGoalLine = [&](Point at) { return pitch.length / 2 - std::abs(at.x); };
    const double overTouchline = chanceBeyond(way, [&](Point at) { return pitch.width / 2 - std::abs(at.y); });
    const double overGoalLine = chanceBeyond(way, shortOfGoalLine);
    // A goal kick that was not seen may be found again just past the halfway line.
    const double overNearerGoalLine = chanceBeyond(way, [&](Point at) {
        return std::abs(place.x) > 20 && at.x * place.x < 0 ? pitch.length : shortOfGoalLine(at);
    });
    const double inGoal = chanceBeyond(
        way, [&](Point at) { return std::max(shortOfGoalLine(at), std::abs(at.y) - Pitch::goalWidth / 2); });
    const double stoppedHere = chanceBeyond(way, [&](Point at) { return (distance(at, place) - 8) / 3; });
    const auto inNet = [&](const WayPoint& point) {
        return point.speed < 4 && std::abs(shortOfGoalLine(point.place) + 1.5) < 1.5 &&
               std::abs(point.place.y) < Pitch::goalWidth / 2 + 0.5;
    };
    // A ball that flies over the bar is past the net in a moment.
    const double netScore = std::ranges::any_of(way, inNet) ? 2.5 : 0;
    const double stayedIn = (1 - overTouchline) * (1 - overGoalLine);
    // Nine kick-offs in ten come after 50 s, and nine corners and goal kicks in ten within 35 s.
    const double waitScore = std::clamp((stoppage.resume - stoppage.stop - 42) / 6, -2.0, 2.5 + 1.5 * inGoal);
    // A goal that is disallowed leads to a free kick at that end, often after a long wait.
    const double disallowed = shortOfGoalLine(place) < 30 ? 2 * inGoal * overNearerGoalLine : 0;
    return {.freeKick = std::log((2 * anyway + stayedIn) * (anyway + 3 * stoppedHere) + disallowed),
            .throwIn = std::log(anyway + overTouchline),
            .corner = std::log(anyway + overNearerGoalLine),
            .goalKick = std::log(anyway + overNearerGoalLine),
            .penalty = stoppage.resume - stoppage.stop > 5 ? 0 : -6.0,
            .kickOff = std::log(anyway + 3 * inGoal) + netScore + waitScore};
}

/// How many metres a place is from where each kind of restart is taken, at the nearer end.
struct RestartDistances {
    RestartDistances(Point place, const Pitch& pitch) {
        const Point toLines{pitch.length / 2 - std::abs(place.x), pitch.width / 2 - std::abs(place.y)};
        touchline = std::max(0.0, toLines.y);
        corner = toLines.length();
        goalArea = std::hypot(std::max(0.0, toLines.x - Pitch::goalAreaDepth),
                              std::max(0.0, std::abs(place.y) - Pitch::goalAreaWidth / 2));
        penaltySpot = std::hypot(toLines.x - Pitch::penaltySpotDistance, place.y);
    }

    double touchline;
    double corner;
    double goalArea;
    double penaltySpot;
};

// In the next two, each score begins with the kind's share of all restarts, over the square metres that it is seen in.

KindScores seenKickScores(const TrackedPlay& play, const Candidate& kick, Point place) {
    constexpr double wrongEnd = -4;
    const RestartDistances to(place, play.pitch);
    const int end = place.x > 0 ? 1 : -1;
    const bool attacks = kick.player->sign == end;
    return {.freeKick = -10.3,
            .throwIn = -7.2 + placeScore(to.touchline, 1),
            .corner = -5.8 + placeScore(to.corner, 2) + (attacks ? 0 : wrongEnd),
            .goalKick = -7.2 + placeScore(to.goalArea, 1.5) + (attacks ? wrongEnd : 0),
            .penalty =
                -9 + placeScore(to.penaltySpot, 1.5) + (attacks && linesUpForPenalty(play, kick.time, end) ? 4 : -8),
            .kickOff = -6.5 + placeScore(place.length(), 2) + kickOffLineUpScore(play, kick.time) +
                       std::min(0.0, apartScore(play, kick.time))};
}

/// The ball may have gone far since a kick that was not seen.
KindScores unseenKickScores(const TrackedPlay& play, double time, Point place) {
    const RestartDistances to(place, play.pitch);
    // Where the players were in view, a kick-off would have shown in their line-up.
    const bool inView = !std::isnan(play.pace(time - 2) + play.pace(time - 6));
    const double lineUp =
        inView ? std::min(4.0, std::max(kickOffLineUpScore(play, time), kickOffLineUpScore(play, time - 6)))
               : apartScore(play, time);
    // A long cut may hide both the kick-off and the play that followed.
    const double hiddenKickOff = std::isnan(play.pace(time - 8) + play.pace(time - 14)) ? -14 : -INFINITY;
    return {.freeKick = -10.3,
            .throwIn = -9 + placeScore(to.touchline, 12),
            .corner = -10.5 + placeScore(to.corner, 25),
            .goalKick = -10.3 + placeScore(to.goalArea, 40),
            .penalty = -INFINITY,
            .kickOff = std::max(hiddenKickOff, -10.5 + placeScore(place.length(), 15) + lineUp)};
}

} // namespace

void nameRestart(const TrackedPlay& play, Stoppage& stoppage, double earliest) {
    const Point place = restartPlace(play, stoppage);
    // A recording may start just after the opening kick-off, when the ball has left the spot and players have crossed
    // the halfway line. A clip may open with any restart, but seldom near the centre.
    constexpr double openingRange = 12; // m
    if (stoppage.resume < play.kickOff + 1 && place.length() < openingRange) {
        stoppage.restart = SetPiece::KickOff;
        return;
    }
    const KindScores stop = stopScores(play, stoppage, earliest, place);
    const auto [unseenScore, unseenKind] = unseenKickScores(play, stoppage.resume, place).bestWith(stop);
    stoppage.restart = unseenKind;
    if (!stoppage.kick)
        return;
    // Most restarts that are not seen fall in a cut, which hides the players too.
    const double unseenCost = std::isnan(play.pace(stoppage.resume - 1.5) + play.pace(stoppage.resume - 8)) ? 1.5 : 4;
    const auto [score, kind] = seenKickScores(play, *stoppage.kick, place).bestWith(stop);
    if (score >= unseenScore - unseenCost) {
        stoppage.restart = kind;
    } else {
        stoppage.kick = nullptr;
        stoppage.resume = std::max(stoppage.stop, stoppage.resume - 1);
    }
}

void placeStop(const TrackedPlay& play, Stoppage& stoppage, double earliest) {
    const Pitch& pitch = play.pitch;
    const std::vector<WayPoint> way = wayAroundStop(play, stoppage, earliest);
    stoppage.place = play.ball.at(stoppage.stop);
    if (way.empty() || stoppage.stop < play.start() + 1)
        return;
    const auto beyond = [&](const WayPoint& point) {
        const Point over{std::abs(point.place.x) - pitch.length / 2, std::abs(point.place.y) - pitch.width / 2};
        return stoppage.restart == SetPiece::ThrowIn ? over.y : over.x;
    };
    constexpr double nearLine = -1.7; // m: trackers put a ball that is just out this far in
    const auto farthest = std::ranges::max_element(way, {}, beyond);
    if (followsBallOut(stoppage.restart) && beyond(*farthest) > nearLine) {
        auto out = farthest;
        while (out != way.begin() && beyond(out[-1]) > std::min(0.0, beyond(*farthest) - 0.1))
            --out;
        const WayPoint& before = out == way.begin() ? *out : out[-1];
        const double share =
            beyond(*out) > 0 && beyond(before) < 0 ? beyond(before) / (beyond(before) - beyond(*out)) : 1;
        stoppage.stop = std::lerp(before.time, out->time, share);
        stoppage.place = before.place + (out->place - before.place) * share;
    } else if (const auto lost = std::ranges::find_if(
                   way, [&](const WayPoint& point) { return point.guessed && point.time > stoppage.stop - 1.5; });
               lost != way.end() && lost->time < stoppage.stop + 2.5) {
        stoppage.stop = lost[-1].time + play.ball.interval();
        stoppage.place = lost[-1].place;
    }
    stoppage.stop = std::min(stoppage.stop, stoppage.resume);
}

} // namespace rondo::possession
