#include "analysis/tactics/pitch_control.h"

#include "match/complete_events.h"
#include "match/counted_match.h"
#include "match/moves.h"

#include <Eigen/Core>

#include <algorithm>
#include <numbers>

namespace rondo {
namespace {

/// So many places are worked out at once, in the processor's vector registers.
constexpr std::size_t laneCount = 8;
using Lanes = Eigen::Array<float, laneCount, 1>;

constexpr float controlRate = 4.3F; ///< a second
constexpr float keeperFactor = 3;
/// The slope of the logistic curve for an arrival time with a deviation of 0.45 s.
constexpr auto arrivalSlope = float(std::numbers::pi / (std::numbers::sqrt3 * 0.45));

/// A player as the model has them once they have reacted.
struct Chaser {
    float x = 0;
    float y = 0;
    float rate = 0;
    bool isHome = false;
    Lanes arrival; ///< seconds, at the places in hand
};

/// A Chaser who may get to some of the places in hand. `lateness` is e to the slope times their delay after the start.
struct Contender {
    Lanes lateness;
    float rate = 0;
};

std::vector<Chaser> chasersOf(const Positions& positions, Team onBall) {
    const double line = onBall == Team::None ? unknownValue : offsideLine(positions, onBall);
    std::vector<Chaser> chasers;
    for (const MovingPlayer& player : positions.players) {
        if (player.team == onBall && standsOffside(positions, player, line))
            continue;
        const Point reacted = player.place + player.velocity * reactionSeconds;
        const bool defendsGoal = player.goalkeeper && player.team != onBall;
        chasers.push_back({float(reacted.x), float(reacted.y), defendsGoal ? keeperFactor * controlRate : controlRate,
                           player.team == Team::Home, Lanes::Zero()});
    }
    return chasers;
}

/// How fast `contenders` gain control, where `elapsed` is e to the slope times the time since the start.
Lanes rateOf(const std::vector<Contender>& contenders, const Lanes& elapsed) {
    Lanes rate = Lanes::Zero();
    for (const Contender& contender : contenders)
        rate += contender.rate / (elapsed + contender.lateness);
    return rate * elapsed;
}

/// The model's steps of 0.04 s are too many. The share that nobody has gained falls exponentially with the sum of the
/// rates, so a step can be as long as the rates allow, and about ten reach the end.
Lanes integrateControl(const std::vector<Contender>& home, const std::vector<Contender>& away) {
    constexpr float longestStep = 0.3F; // seconds
    constexpr float mostPerStep = 0.8F; // of the summed rate times the step
    constexpr float settled = 0.01F;
    constexpr int mostSteps = 24;
    Lanes elapsed = Lanes::Ones();
    Lanes homeRate = rateOf(home, elapsed);
    Lanes rate = homeRate + rateOf(away, elapsed);
    Lanes left = Lanes::Ones();
    Lanes gained = Lanes::Zero();
    for (int step = 0; step < mostSteps && left.maxCoeff() > settled; ++step) {
        const Lanes seconds = (mostPerStep / rate).min(longestStep);
        elapsed *= (arrivalSlope * seconds).exp();
        const Lanes nextHomeRate = rateOf(home, elapsed);
        const Lanes nextRate = nextHomeRate + rateOf(away, elapsed);
        const Lanes stillLeft = left * (-0.5F * seconds * (rate + nextRate)).exp();
        gained += (left - stillLeft) * (homeRate + nextHomeRate) / (rate + nextRate);
        left = stillLeft;
        homeRate = nextHomeRate;
        rate = nextRate;
    }
    return (gained / (1 - left)).min(1.0F);
}

class ControlModel {
public:
    ControlModel(const Positions& positions, Team onBall)
        : ball_(positions.ball), chasers_(chasersOf(positions, onBall)) {}

    Lanes homeShare(const Lanes& x, const Lanes& y) {
        constexpr float tooLate = 2;      // seconds after the first: such a player gains under 0.003
        constexpr float headStart = 1.2F; // seconds before the first arrives, when the chance of it is under 0.01
        constexpr float mostExponent = 30;
        Lanes first = Lanes::Constant(INFINITY);
        for (Chaser& chaser : chasers_) {
            chaser.arrival = float(reactionSeconds) +
                             ((x - chaser.x).square() + (y - chaser.y).square()).sqrt() * float(1 / chasingSpeed);
            first = first.min(chaser.arrival);
        }
        Lanes ballArrival = Lanes::Zero();
        if (ball_.known())
            ballArrival = ((x - float(ball_.x)).square() + (y - float(ball_.y)).square()).sqrt() * float(1 / passSpeed);
        const Lanes start = ballArrival.max(first - headStart);
        const Lanes latest = ballArrival.max(first) + tooLate;
        home_.clear();
        away_.clear();
        for (const Chaser& chaser : chasers_)
            if ((chaser.arrival - latest).minCoeff() < 0)
                (chaser.isHome ? home_ : away_)
                    .push_back({(arrivalSlope * (chaser.arrival - start)).max(-mostExponent).min(mostExponent).exp(),
                                chaser.rate});
        if (home_.empty() || away_.empty())
            return Lanes::Constant(home_.empty() ? 0 : 1);
        return integrateControl(home_, away_);
    }

private:
    Point ball_;
    std::vector<Chaser> chasers_;
    std::vector<Contender> home_; ///< like the next, kept only for its memory
    std::vector<Contender> away_;
};

} // namespace

bool standsOffside(const Positions& positions, const MovingPlayer& player, double line) {
    constexpr double tolerance = 0.2; // metres
    return (player.place.x - line) * positions.attackSign(player.team) > tolerance;
}

std::vector<float> homeControl(const Positions& positions, Team onBall, std::span<const Point> places) {
    std::vector<float> shares(places.size(), NAN);
    for (const Team team : {Team::Home, Team::Away})
        if (std::ranges::count(positions.players, team, &MovingPlayer::team) == 0)
            return shares;
    ControlModel model(positions, onBall);
    for (std::size_t next = 0; next < places.size();) {
        std::array<std::size_t, laneCount> indexes{};
        std::size_t count = 0;
        for (; next < places.size() && count < laneCount; ++next)
            if (places[next].known())
                indexes[count++] = next;
        if (count == 0)
            break;
        Lanes x;
        Lanes y;
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            const Point place = places[indexes[std::min(lane, count - 1)]];
            x[Eigen::Index(lane)] = float(place.x);
            y[Eigen::Index(lane)] = float(place.y);
        }
        const Lanes share = model.homeShare(x, y);
        for (std::size_t lane = 0; lane < count; ++lane)
            shares[indexes[lane]] = share[Eigen::Index(lane)];
    }
    return shares;
}

std::vector<Point> cellMiddles(const Pitch& pitch, int columns, int rows) {
    std::vector<Point> middles;
    middles.reserve(std::size_t(columns) * std::size_t(rows));
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            middles.push_back(
                {pitch.length * ((column + 0.5) / columns - 0.5), pitch.width * ((row + 0.5) / rows - 0.5)});
    return middles;
}

Team teamOnBall(const CountedMatch& match, Moment moment, const Positions& positions) {
    auto event = std::ranges::upper_bound(match.counted, moment, {}, &Event::at);
    while (event != match.counted.begin() && (*--event)->at >= moment - longestSilence)
        if (isOnBall(**event) && (*event)->team != Team::None)
            return (*event)->team;
    const auto nearest = std::ranges::min_element(
        positions.players, {}, [&](const MovingPlayer& player) { return distance(player.place, positions.ball); });
    return positions.ball.known() && nearest != positions.players.end() ? nearest->team : Team::None;
}

} // namespace rondo
