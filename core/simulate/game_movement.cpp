#include "simulate/game.h"

#include <algorithm>

namespace rondo::simulation {
namespace {

constexpr double chasingSpeed = 7.5; // m/s

double squaredGap(Point a, Point b) {
    return dot(a - b, a - b);
}

} // namespace

void Game::steer() {
    offsideLine_ = offsideLine(attacking_);
    for (Footballer& player : players_) {
        const double across = random_.uniform(-1.1, 1.1);
        player.roam = player.roam * 0.98 + Point{random_.uniform(-1.1, 1.1), across};
        if (phase_ == Phase::Dead || &player == owner_ || &player == receiver_)
            player.sprintTo = {};
        if (phase_ == Phase::Dead)
            steerInStoppage(player);
        else if (phase_ == Phase::Held && &player == owner_)
            continue;
        else if (player.keeper)
            keepGoal(player);
        else
            runOffTheBall(player);
    }
    if (phase_ == Phase::Loose)
        chaseLooseBall();
    else if (phase_ == Phase::Held && !inHands_)
        pressOwner();
}

Point Game::shapePlace(const Footballer& player) const {
    const Point ball = (phase_ == Phase::Dead ? spot_ : ball_.place + ball_.velocity * 0.5) * player.sign;
    if (player.keeper) {
        const Point goal = pitch_.goal(-1);
        return (goal + unit(ball - goal) * std::clamp(distance(ball, goal) * 0.17, 1.0, 16.0)) * player.sign;
    }
    const bool attacks = player.key.team == attacking_;
    const double back = attacks ? std::clamp(0.7 * ball.x - 14, -40.0, 8.0) : std::clamp(0.7 * ball.x - 20, -46.5, 2.0);
    const double depth = attacks ? 39 : 25;
    Point place{back + player.slot.x * depth,
                attacks ? player.slot.y * 1.15 + ball.y * 0.25 : player.slot.y * 0.7 + ball.y * 0.38};
    if (attacks && ball.x > 28 && player.slot.x > 0.5 && (std::abs(player.slot.y) < 20 || player.slot.y * ball.y < 0))
        place.y *= 0.5;
    place = place + player.roam * (attacks ? 1.2 : 0.6);
    if (attacks) { // forwards play on the defenders' shoulders, and now and then stray beyond them
        const double margin = 0.7 - 0.4 * player.roam.x;
        place.x = std::min(place.x, offsideLine_ - margin);
    }
    place = place * player.sign;

    constexpr double markingRange = 9; // m
    const Footballer* marked = nullptr;
    double least = markingRange * markingRange;
    for (std::size_t index = 0; index < players_.size() && !attacks; ++index) {
        const Footballer& other = players_[index];
        if (other.key.team != player.key.team && !other.keeper && squaredGap(other.place, place) < least) {
            least = squaredGap(other.place, place);
            marked = &other;
        }
    }
    if (marked) {
        const double line = place.x * player.sign;
        place = place * 0.45 + (marked->place + marked->velocity * 1.5 - Point{1.5 * player.sign, 0}) * 0.55;
        place.x = std::max(place.x * player.sign, std::min(line, back) - 1.5) * player.sign; // they hold their line
    }
    return {std::clamp(place.x, -49.0, 49.0), std::clamp(place.y, -32.5, 32.5)};
}

/// A goalkeeper gets back behind a stray ball that is bound for the goal. None of Wyscout's goals came from over 40 m.
void Game::keepGoal(Footballer& keeper) {
    constexpr double guardedSeconds = 4;
    const double lineX = -keeper.sign * (pitch_.length / 2 - 1);
    const double seconds = (lineX - ball_.place.x) / ball_.velocity.x;
    const double y = ball_.place.y + ball_.velocity.y * seconds;
    if (phase_ == Phase::Loose && fate_ == Fate::Open && seconds > 0 && seconds < guardedSeconds &&
        std::abs(y) < Pitch::goalWidth / 2 + 1)
        runTo(keeper, {lineX, y}, 6, 0.5);
    else
        runTo(keeper, shapePlace(keeper), 6, 0.9);
}

void Game::runOffTheBall(Footballer& player) {
    constexpr double arrived = 3;   // m from a sprint's end, where they ease off
    constexpr double speedStep = 2; // m/s above their speed that a sprinter strives for: a gain of about 4 m/s²
    const Point shape = shapePlace(player);
    if (!player.sprintTo.known())
        player.sprintTo = chooseSprint(player, shape);
    if (distance(player.place, player.sprintTo) > arrived) {
        const double topSpeed = 8 + 0.4 * player.slot.x + std::abs(player.slot.y) / 50; // wide forwards are quickest
        player.wanted = unit(player.sprintTo - player.place) * std::min(topSpeed, player.velocity.length() + speedStep);
    } else {
        player.sprintTo = {};
        runTo(player, shape, 6, 2.6);
    }
}

/// Returns where a player sets off to at full speed, or an unknown place, as nearly always. One who is left far behind
/// races back to defend, and now and then an attacker bursts forward as far as the offside line allows.
Point Game::chooseSprint(const Footballer& player, Point shape) {
    // The chances are for one call of steer(). They give the sprints of Metrica's sample game 1, or a few more.
    constexpr double recoveryChance = 0.012;
    constexpr double burstChance = 0.0017;
    constexpr double shortestSprint = 15; // m
    const Point place = player.place * player.sign;
    if (player.key.team != attacking_) {
        const bool leftBehind = distance(player.place, shape) > shortestSprint && shape.x * player.sign < place.x;
        return leftBehind && random_.chance(recoveryChance) ? shape - Point{2.0 * player.sign, 0} : Point{};
    }
    const bool staysBack = player.slot.x == 0;
    if (staysBack || inHands_ || ball_.place.x * player.sign < -20 || !random_.chance(burstChance))
        return {};
    const double length = random_.uniform(shortestSprint + 2, 28);
    const double forward = std::clamp(std::min(offsideLine_, 46.0) - place.x, 0.0, length);
    const double across = std::sqrt(length * length - forward * forward);
    return Point{place.x + forward, place.y - std::copysign(across, place.y)} * player.sign;
}

/// Of each team, whoever can reach the ball's path first runs for it.
void Game::chaseLooseBall() {
    constexpr double step = 0.1;
    std::array<bool, 2> chasing{false, false};
    Ball path = ball_;
    // Only the goalkeeper goes for a shot that is still on its way.
    if (fate_ != Fate::Open && fate_ != Fate::Saved && ball_.velocity.length() > 8)
        return;
    for (int ahead = 1; ahead <= 60 && !(chasing[0] && chasing[1]); ++ahead) {
        path.advance(step);
        const double seconds = ahead * step;
        if (!pitch_.contains(path.place, 1))
            return;
        for (Footballer& player : players_) {
            bool& teamChases = chasing[std::size_t(player.key.team)];
            const bool meant = &player == receiver_;
            if (teamChases || path.z > 2.2 || now_ + seconds < player.busyUntil ||
                (player.keeper && !meant && path.place.x * player.sign > -34))
                continue;
            const bool leavesIt = receiver_ && !meant && player.key.team == receiver_->key.team;
            const double reaction = meant ? 0 : std::max(0.0, since_ + 0.3 - now_) + (leavesIt ? 0.9 : 0.1);
            const double gap = distance(player.place + player.velocity * std::min(seconds, 0.4), path.place);
            if (gap - 0.5 > (seconds - reaction - 0.2) * (meant ? 4.5 : 6))
                continue;
            teamChases = true;
            if (meant || now_ > since_ + 0.2)
                runTo(player, path.place - player.velocity * 0.2, chasingSpeed, std::max(0.25, seconds - 0.3));
        }
    }
}

void Game::pressOwner() {
    Footballer& presser = nearestOf(opponentOf(attacking_), ball_.place);
    const double standOff = ball_.place.x * owner_->sign < -15 ? 4 : 1.3;
    const bool inRange = ball_.place.x * owner_->sign > 25; // of a shot, which must be blocked
    const Point goalSide = unit(pitch_.goal(owner_->sign) - ball_.place) * standOff;
    runTo(presser, ball_.place + owner_->velocity * 0.7 + goalSide + presser.roam * (inRange ? 0.08 : 0.2), 5.5,
          inRange ? 0.5 : 0.8);
}

void Game::runTo(Footballer& player, Point target, double topSpeed, double seconds) {
    const Point way = target - player.place;
    player.wanted = unit(way) * std::min(topSpeed, way.length() / seconds);
}

Footballer& Game::nearestOf(Team team, Point place, bool keeperToo, const Footballer* except) {
    return *std::ranges::min_element(players_, {}, [&](const Footballer& player) {
        return player.key.team == team && &player != except && (keeperToo || !player.keeper)
                   ? squaredGap(player.place, place)
                   : INFINITY;
    });
}

Footballer& Game::keeperOf(Team team) {
    return *std::ranges::find_if(players_,
                                 [&](const Footballer& player) { return player.keeper && player.key.team == team; });
}

double Game::spaceAround(const Footballer& player) {
    return distance(nearestOf(opponentOf(player.key.team), player.place).place, player.place);
}

} // namespace rondo::simulation
