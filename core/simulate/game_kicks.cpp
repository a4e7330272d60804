#include "simulate/game.h"

#include "match/pitch_zones.h"
#include "simulate/play_figures.h"

namespace rondo::simulation {

void Game::kick(Footballer& player, SetPiece setPiece) {
    if (settings_.scrappy)
        ball_.varyGrass(random_);
    const bool inDanger = ball_.place.x * player.sign < -30 && setPiece == SetPiece::None && !inHands_ &&
                          spaceAround(player) < (settings_.scrappy ? 6 : 3.5);
    if (wantsToShoot(player, setPiece))
        shoot(player, setPiece);
    else if (inDanger && random_.chance(phase_ == Phase::Loose ? 0.45 : 0.15))
        clear(player);
    else
        pass(player, setPiece);
    events_.back().setPiece = setPiece;
    kick_ = events_.size() - 1;
}

bool Game::wantsToShoot(const Footballer& player, SetPiece setPiece) {
    const Point toGoal = pitch_.goal(player.sign) - ball_.place;
    if (setPiece == SetPiece::Penalty)
        return true;
    if ((setPiece != SetPiece::None && setPiece != SetPiece::FreeKick) ||
        std::abs(toGoal.y) > 4 + 1.2 * std::abs(toGoal.x))
        return false;
    const double range = ball_.z > 1.4 ? 14 : 32;
    return toGoal.length() < range &&
           random_.chance(std::min(settings_.attack, 1.6) * (0.08 + 1.3 * std::pow(1 - toGoal.length() / range, 1.5)));
}

void Game::shoot(Footballer& player, SetPiece setPiece) {
    log(EventType::Shot, player);
    const Point goal = pitch_.goal(player.sign);
    const double length = distance(ball_.place, goal);
    const double spread =
        setPiece == SetPiece::Penalty ? 0.7 : (1.2 + 0.1 * length) / std::sqrt(std::min(settings_.attack, 1.6));
    const double corner = random_.chance(0.5) ? 1.8 : -1.8;
    const double miscue = settings_.scrappy ? random_.uniform(1, 2.2) : 1;
    const Point target = goal + Point{0, random_.normal(corner, spread * miscue)};
    const double speed = shotSpeed.at(random_.uniform()) * (ball_.z > 1.4 ? 0.6 : 1);
    ball_.loftTo(target, length / std::max(speed, 0.8 * length), std::abs(random_.normal(0.7, 0.5 * spread * miscue)));
    ball_.curl = random_.normal(0, 0.08);
    release(player);
}

void Game::clear(Footballer& player) {
    log(EventType::Clearance, player);
    const Point away = turned(unit({1.0 * player.sign, ball_.place.y / 15}), random_.normal(0, 0.75));
    const double length = ball_.z > 1.4 ? random_.uniform(10, 22) : random_.uniform(20, 48);
    ball_.loftTo(ball_.place + away * length, 1 + length / random_.uniform(18, 35), 0);
    release(player);
}

void Game::pass(Footballer& player, SetPiece setPiece) {
    const Point from = ball_.place * player.sign;
    const bool crosses = from.x > 30 && std::abs(from.y) > 15 && setPiece != SetPiece::ThrowIn && ball_.z < 1 &&
                         random_.chance(setPiece == SetPiece::None ? 0.55 : 0.85);
    const Point penaltySpot{player.sign * (pitch_.length / 2 - Pitch::penaltySpotDistance), random_.normal(0, 4)};
    Footballer& receiver =
        crosses ? nearestOf(player.key.team, penaltySpot, false, &player) : chooseReceiver(player, setPiece);
    const double length = distance(ball_.place, receiver.place);
    const bool byHandOrHead = ball_.z > 1.4;
    const bool high = byHandOrHead || (crosses && random_.chance(0.7)) ||
                      (setPiece != SetPiece::KickOff &&
                       random_.chance(highPassShare(length) + (laneWidth(player, receiver.place) < 1 ? 0.25 : 0)));
    const double seconds = high ? (0.45 + length / 22) * random_.uniform(0.8, 1.25)
                                : length / (medianPassSpeed(length) * passPace.at(random_.uniform()));
    const double error = (high ? 0.11 : 0.04) * (spaceAround(player) < 2.5 ? 1.7 : 1) * (random_.chance(0.08) ? 3 : 1);
    const Point lead = receiver.velocity * (0.7 * seconds) + Point{player.sign * random_.uniform(0, 0.1 * length), 0};
    const Point aim = turned(receiver.place + lead - ball_.place, random_.normal(0, error));
    Point target = ball_.place + aim * std::exp(random_.normal(0, error));
    if (crosses)
        target = (target + penaltySpot) / 2;
    if (setPiece != SetPiece::None)
        target = {std::clamp(target.x, -50.0, 50.0), std::clamp(target.y, -32.0, 32.0)};

    Event& event = log(EventType::Pass, player);
    event.cross = setPiece == SetPiece::None && isCross(ball_.place * player.sign, target * player.sign, pitch_);
    if (high) {
        ball_.loftTo(target, seconds, random_.uniform(0, 1.6) + (crosses ? 0.7 : 0));
        ball_.curl = byHandOrHead ? 0 : random_.normal(0, 0.07);
    } else {
        ball_.rollTo(target, seconds);
        ball_.climb = random_.chance(0.3) ? random_.uniform(0.5, 2.5) : 0;
    }
    release(player);
    receiver_ = &receiver;
}

Footballer& Game::chooseReceiver(const Footballer& passer, SetPiece setPiece) {
    const bool goesLong = (passer.keeper && random_.chance(0.4)) ||
                          (setPiece != SetPiece::ThrowIn && setPiece != SetPiece::KickOff && random_.chance(0.07));
    const double usual = ball_.z > 1.4 ? 9 : !goesLong ? medianPassLength : passer.keeper ? 52 : 36;
    Footballer* chosen = nullptr;
    double total = 0;
    for (Footballer& mate : players_) {
        if (&mate == &passer || mate.key.team != passer.key.team)
            continue;
        const double length = std::max(1.0, distance(ball_.place, mate.place));
        const double oddness = std::log(length / usual) / passLengthSpread;
        const Point goal = pitch_.goal(passer.sign);
        const double gain = (distance(ball_.place, goal) - distance(mate.place, goal)) / length;
        double weight = std::exp(-oddness * oddness / 2 + (goesLong ? 2.5 : 0.85) * settings_.attack * gain) / length;
        if (!goesLong)
            weight *=
                std::clamp(spaceAround(mate) / 6, 0.15, 1.0) * std::clamp(laneWidth(passer, mate.place) / 3, 0.06, 1.0);
        total += weight;
        if (!chosen || random_.chance(weight / total))
            chosen = &mate;
    }
    return *chosen;
}

/// How near the nearest opponent stands to the line of a pass.
double Game::laneWidth(const Footballer& passer, Point target) const {
    const Point direction = unit(target - ball_.place);
    double width = 10;
    for (const Footballer& other : players_) {
        const double along = dot(other.place - ball_.place, direction);
        if (other.key.team != passer.key.team && along > 0 && along < distance(target, ball_.place))
            width = std::min(width, std::abs(cross(other.place - ball_.place, direction)));
    }
    return width;
}

void Game::release(Footballer& player) {
    phase_ = Phase::Loose;
    since_ = now_;
    inHands_ = false;
    owner_ = &player;
    receiver_ = nullptr;
    player.busyUntil = now_ + 0.9;
}

} // namespace rondo::simulation
