#include "simulate/game.h"

#include "simulate/event_figures.h"

namespace rondo::simulation {
namespace {

constexpr double netDepth = 1.8;       // m
constexpr double boardsDistance = 4.5; // m beyond the lines
constexpr double fastestReturn = 12;   // m/s at which a dead ball is brought to its spot

const Deciles& waitBefore(SetPiece restart) {
    switch (restart) {
    case SetPiece::ThrowIn: return throwInWait;
    case SetPiece::FreeKick: return freeKickWait;
    case SetPiece::GoalKick: return goalKickWait;
    case SetPiece::KickOff: return kickOffWait;
    case SetPiece::Penalty: return penaltyWait;
    default: return cornerWait;
    }
}

Point keptFrom(Point place, Point centre, double radius) {
    return distance(place, centre) < radius ? centre + unit(place - centre) * radius : place;
}

} // namespace

void Game::stopPlay(SetPiece restart, Team team, Point spot) {
    constexpr double fetchedShare = 0.6; // of the other stoppages, in which a player goes for the ball
    phase_ = Phase::Dead;
    restart_ = restart;
    attacking_ = team;
    spot_ = restart != SetPiece::FreeKick
                ? spot
                : Point{std::clamp(spot.x, -50.0, 50.0), std::clamp(spot.y + random_.normal(0, 1), -32.5, 32.5)};
    kick_.reset();
    fate_ = Fate::Open;
    inHands_ = false;
    since_ = now_;
    const double least = restart == SetPiece::ThrowIn || restart == SetPiece::FreeKick ? 3 : 8;
    until_ = now_ + std::max(least, waitBefore(restart).at(random_.uniform()) * settings_.stoppages);
    // The referee lets a kick-off be taken before the period ends, unless the goal came in its last seconds.
    if (const double latest = toSeconds(period_.span.end) - 8; restart == SetPiece::KickOff)
        until_ = std::min(until_, std::max(latest, now_ + least));
    const bool keeperTakes = restart == SetPiece::GoalKick || restart == SetPiece::FreeKick;
    owner_ = restart == SetPiece::GoalKick ? &keeperOf(team) : &nearestOf(team, spot_, keeperTakes);

    const bool goal = restart == SetPiece::KickOff;
    errand_ = Errand::Lying;
    errandUntil_ = now_ + (goal ? random_.uniform(1.5, 8) : random_.uniform(0.5, 2.5));
    const Team fetching = goal || random_.chance(0.7) ? team : opponentOf(team);
    fetcher_ = goal || random_.chance(fetchedShare) ? &nearestOf(fetching, ball_.place, true) : nullptr;
    celebration_ = goal && random_.chance(0.8)
                       ? Point{std::copysign(47.0, ball_.place.x), random_.chance(0.5) ? 28.0 : -28.0}
                       : Point{};
}

void Game::stepDeadBall() {
    const Point toSpot = spot_ - ball_.place;
    const double left = until_ - now_ - 2;
    if (errand_ != Errand::Placing && now_ > since_ + 1.2 && left < toSpot.length() / fastestReturn)
        errand_ = Errand::Placing;
    if (errand_ != Errand::Placing) {
        fetchDeadBall();
    } else if (toSpot.length() > 0.01) {
        const double speed = std::clamp(toSpot.length() / std::max(0.5, left), 2.5, fastestReturn);
        ball_ = {.place = ball_.place + unit(toSpot) * std::min(toSpot.length(), speed * tick)};
    } else if (readyToRestart()) {
        ball_.z = restart_ == SetPiece::ThrowIn ? 2.1 : 0;
        kick(*owner_, restart_);
        ball_.advance(tick);
    }
}

/// Lets the dead ball run until the net or the boards stop it.
void Game::rollDeadBall() {
    const Point was = ball_.place;
    ball_.advance(tick);
    const bool inGoal =
        restart_ == SetPiece::KickOff && std::abs(was.x) > pitch_.length / 2 && errand_ == Errand::Lying;
    const bool meetsNet = inGoal && (std::abs(ball_.place.x) > pitch_.length / 2 + netDepth ||
                                     std::abs(ball_.place.y) > Pitch::goalWidth / 2);
    if (meetsNet || (pitch_.contains(was, boardsDistance) && !pitch_.contains(ball_.place, boardsDistance))) {
        ball_.place = was;
        ball_.velocity = ball_.velocity * -random_.uniform(0.02, 0.12);
    }
}

/// The ball lies until it is picked up, is carried a little, and is then kicked or thrown towards the restart.
void Game::fetchDeadBall() {
    if (errand_ == Errand::Carried)
        ball_ = {.place = ball_.place + (fetcher_->place - ball_.place) * 0.2, .z = 1};
    else
        rollDeadBall();
    if (now_ < errandUntil_)
        return;
    const double length = distance(ball_.place, spot_);
    if (errand_ == Errand::Lying && fetcher_) {
        if (distance(fetcher_->place, ball_.place) < 1) {
            errand_ = Errand::Carried;
            errandUntil_ = now_ + random_.uniform(0, fetcher_ == owner_ ? 8 : 3);
        }
    } else if (errand_ == Errand::Carried && length > 6) {
        const double seconds = 0.8 + length / random_.uniform(9, 18);
        const Point target = ball_.place + turned(spot_ - ball_.place, random_.normal(0, 0.1)) * 0.8;
        ball_.loftTo(target, std::min(seconds, 3.0), 0);
        errand_ = Errand::Returning;
        errandUntil_ = now_ + seconds + 1;
    } else {
        errand_ = Errand::Placing;
    }
}

bool Game::readyToRestart() const {
    const auto strays = [&](const Footballer& player) {
        if (&player == owner_)
            return distance(player.place, spot_) > 0.9;
        if (restart_ == SetPiece::KickOff)
            return player.place.x * player.sign > 0.3;
        return restart_ == SetPiece::Penalty && !player.keeper && distance(player.place, spot_) < 8;
    };
    return now_ >= until_ && std::ranges::none_of(players_, strays);
}

void Game::steerInStoppage(Footballer& player) {
    constexpr double celebratingShare = 0.35; // of the wait for the kick-off
    constexpr double slowingDown = 1;         // s for which players run on after the whistle
    const bool celebrates = celebration_.known() && player.key.team != attacking_ && !player.keeper &&
                            player.slot.x > 0 && now_ < std::lerp(since_, until_, celebratingShare);
    const bool hurries = until_ - now_ < 8;
    if (now_ < since_ + slowingDown)
        player.wanted = player.wanted * 0.9;
    else if (&player == fetcher_ && errand_ == Errand::Lying)
        runTo(player, ball_.place, 3.5, 0.7);
    else if (celebrates)
        runTo(player, celebration_ + player.roam * 0.3, 5.5, 2);
    else if (&player == owner_)
        runTo(player, restartPlace(player), hurries ? 4.5 : 2.5, 1.2);
    else
        runTo(player, restartPlace(player), !hurries ? 2 : restart_ == SetPiece::KickOff ? 4.5 : 3, 3);
}

Point Game::restartPlace(const Footballer& player) const {
    if (&player == owner_)
        return spot_ + unit(restart_ == SetPiece::ThrowIn ? Point{0, spot_.y} : Point{-1.0 * player.sign, 0}) * 0.45;
    const bool takes = player.key.team == attacking_;
    if (restart_ == SetPiece::KickOff) {
        Point lineUp = player.keeper ? Point{-46, 0} : Point{-22 + 20.5 * player.slot.x, player.slot.y};
        lineUp.y += 0.4 * player.roam.y;
        return keptFrom(lineUp * player.sign, spot_, takes ? 3 : 9.6);
    }
    Point place = shapePlace(player);
    const double end = owner_->sign;
    if (player.keeper)
        return restart_ == SetPiece::Penalty && !takes ? pitch_.goal(owner_->sign) * 0.995 : place;
    if (restart_ == SetPiece::Penalty)
        return keptFrom({end * std::min(place.x * end, 35.0), place.y}, spot_, 9.6);
    if (restart_ == SetPiece::FreeKick)
        return freeKickPlace(player);
    if (restart_ == SetPiece::Corner && (takes ? std::abs(player.slot.y) < 20 : player.slot.x < 0.95))
        place = Point{end * (takes ? 43.5 : 45.5), player.slot.y * 0.35} + player.roam * 0.5;
    if (restart_ == SetPiece::ThrowIn)
        return keptFrom(distance(place, spot_) < 22 ? place * 0.75 + spot_ * 0.25 : place, spot_, 4);
    return keptFrom(place, spot_, takes ? 3 : restart_ == SetPiece::GoalKick ? 18 : Pitch::circleRadius);
}

/// Near the goal the defenders build a wall, and both teams line up at the edge of the area.
Point Game::freeKickPlace(const Footballer& player) const {
    const bool takes = player.key.team == attacking_;
    const Point toGoal = pitch_.goal(owner_->sign) - spot_;
    Point place = shapePlace(player);
    if (!takes && toGoal.length() < longestFreeKickShot && player.slot.x > 0.3 && player.slot.x < 0.62) {
        const Point direction = unit(toGoal);
        return spot_ + direction * Pitch::circleRadius + Point{-direction.y, direction.x} * (player.slot.y / 14);
    }
    if (toGoal.length() < 48 && (takes ? std::abs(player.slot.y) < 20 : player.slot.x < 0.95)) {
        const double line = std::clamp(spot_.x * owner_->sign + 10, 33.0, 45.0);
        place = Point{owner_->sign * (takes ? line - 1.5 : line), player.slot.y * 0.45 + player.roam.y * 0.5};
    }
    return keptFrom(place, spot_, takes ? 3 : Pitch::circleRadius);
}

} // namespace rondo::simulation
