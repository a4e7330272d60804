#include "simulate/game.h"

#include <algorithm>

namespace rondo::simulation {
namespace {

constexpr double sprintSpeed = 7.5;

double squaredGap(Point a, Point b) {
    return dot(a - b, a - b);
}

} // namespace

void Game::steer() {
    offsideLine_ = offsideLine(attacking_);
    for (Footballer& player : players_) {
        const double across = random_.uniform(-1.1, 1.1);
        player.roam = player.roam * 0.98 + Point{random_.uniform(-1.1, 1.1), across};
        if (phase_ == Phase::Dead)
            steerInStoppage(player);
        else if (phase_ == Phase::Loose || &player != owner_)
            runTo(player, shapePlace(player), 6, player.keeper ? 0.9 : 2.6);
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
                runTo(player, path.place - player.velocity * 0.2, sprintSpeed, std::max(0.25, seconds - 0.3));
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
