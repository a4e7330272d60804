#include "simulate/game.h"

#include "match/pitch_zones.h"
#include "simulate/play_figures.h"

namespace rondo::simulation {

namespace {

constexpr double dwelling = 5.8; // s: longer than any hold on the move

} // namespace

/// Each player gets one try, when the ball is at their feet or as near as it will come.
void Game::contestLooseBall() {
    const bool shot = kick_ && events_[*kick_].type == EventType::Shot;
    for (Footballer& player : players_) {
        const bool hands =
            player.keeper && player.key.team != attacking_ && inRightPenaltyArea(ball_.place * -player.sign, pitch_);
        const Point offset = ball_.place - player.place;
        const double gap = offset.length();
        const double reach = hands ? 2.1 : &player == receiver_ || shot ? 1.25 : 1.05;
        if (gap > reach || now_ < player.busyUntil || ball_.z > (hands ? 2.7 : 2.3) || now_ < since_ + 0.05)
            continue;
        const Point closing = ball_.velocity - player.velocity;
        if (gap > 0.55 && dot(offset, closing) < 0)
            continue;
        const bool teammate = player.key.team == attacking_;
        double success = std::clamp(1.35 - 0.6 * gap - 0.035 * closing.length(), 0.08, 0.95);
        if (&player == receiver_ || ball_.velocity.length() < 4)
            success = 0.98;
        else if (hands)
            success = 1 - 0.1 * gap * gap * std::min(settings_.attack, 1.6);
        else if (teammate)
            success *= shot ? 0 : receiver_ ? 0.4 : 1;
        else if (shot)
            success = 0.9;
        else if (now_ < since_ + 0.25)
            success *= 0.8;
        if (!random_.chance(success)) {
            player.busyUntil = now_ + 0.6;
            continue;
        }
        if (shot && !teammate)
            stopShot(player);
        else
            gain(player);
        return;
    }
}

void Game::contestHeldBall() {
    Footballer& rival = nearestOf(opponentOf(attacking_), ball_.place);
    if (inHands_ || now_ < since_ + 0.15 || now_ < rival.busyUntil || distance(rival.place, ball_.place) > 1 ||
        !random_.chance(1.1 * tick))
        return;
    if (random_.chance(0.3)) {
        const bool penalty = inRightPenaltyArea(ball_.place * -rival.sign, pitch_);
        if (penalty && random_.chance(0.7))
            return;
        log(EventType::Foul, rival);
        const Point penaltySpot{owner_->sign * (pitch_.length / 2 - Pitch::penaltySpotDistance), 0};
        stopPlay(penalty ? SetPiece::Penalty : SetPiece::FreeKick, attacking_, penalty ? penaltySpot : ball_.place);
        return;
    }
    owner_->busyUntil = now_ + 0.7;
    gain(rival);
}

void Game::gain(Footballer& player) {
    const bool teammate = player.key.team == owner_->key.team;
    const bool again = &player == owner_;
    if (Event* kick = endKick()) {
        const bool complete = teammate && !again;
        if (kick->type == EventType::Shot)
            kick->outcome = Outcome::OffTarget;
        else if (kick->type == EventType::Pass)
            kick->outcome = complete ? Outcome::Complete : Outcome::Lost;
        if (kick->type == EventType::Pass && complete)
            kick->receiver = player.key.number;
    }
    kick_.reset();
    if (!again)
        log(teammate ? EventType::Reception : EventType::Recovery, player);
    owner_ = &player;
    attacking_ = player.key.team;

    const bool pressed = spaceAround(player) < 2.5;
    const bool chargedDown = now_ < since_ + 0.3;
    const bool hardToControl = pressed || ball_.velocity.length() > 12;
    const double deflectionChance = chargedDown ? 0.85 : hardToControl ? 0.35 : 0.08;
    if (player.keeper && !teammate && inRightPenaltyArea(ball_.place * -player.sign, pitch_)) {
        inHands_ = true;
        hold(player, random_.uniform(2, 9));
    } else if (!teammate && random_.chance(deflectionChance)) {
        log(EventType::Unclear, player);
        deflect(player, random_.uniform(0.25, 0.7), 1.6);
    } else if (settings_.scrappy && !player.keeper && std::abs(ball_.place.x) > 34 && std::abs(ball_.place.y) < 18 &&
               spaceAround(player) < 6 && random_.chance(0.5)) {
        kick(player, SetPiece::None); // there is little time in a penalty area
    } else if (settings_.scrappy && teammate && random_.chance(pressed || ball_.z > 0.5 ? 0.1 : 0.015)) {
        log(EventType::Unclear, player);
        deflect(player, random_.uniform(0.1, 0.4), 1.2);
    } else if (settings_.attack < 1.5 && ball_.place.x * player.sign < 0 && spaceAround(player) > 8 &&
               random_.chance(0.1)) {
        // A patient team stands on the ball, which looks much like a stoppage.
        hold(player, random_.uniform(dwelling, 11));
    } else {
        const double share = random_.uniform(pressed ? 0 : teammate ? 0.08 : 0.4, 1);
        const double seconds = (teammate ? holdAfterReception : holdAfterRecovery).at(share);
        if (seconds < 0.2 || (ball_.z > 1.4 && random_.chance(0.75)))
            kick(player, SetPiece::None);
        else
            hold(player, seconds);
    }
}

void Game::stopShot(Footballer& player) {
    const Point atLine =
        ball_.place + ball_.velocity * std::abs((pitch_.length / 2 - std::abs(ball_.place.x)) / ball_.velocity.x);
    const bool saved = player.keeper && std::abs(atLine.y) < Pitch::goalWidth / 2 + 0.5;
    endKick()->outcome = saved ? Outcome::Saved : player.keeper ? Outcome::OffTarget : Outcome::Blocked;
    kick_.reset();
    log(saved ? EventType::Save : EventType::Recovery, player);
    owner_ = &player;
    attacking_ = player.key.team;
    if (player.keeper && random_.chance(0.55)) {
        inHands_ = true;
        hold(player, random_.uniform(3, 9));
    } else {
        log(EventType::Unclear, player);
        deflect(player, random_.uniform(0.25, 0.6), 1.8);
    }
}

void Game::hold(Footballer& player, double seconds) {
    phase_ = Phase::Held;
    since_ = now_;
    until_ = now_ + seconds;
    receiver_ = nullptr;
    if (inHands_) {
        ball_ = {.place = ball_.place, .z = 1};
        nextTouch_ = until_;
        player.wanted = {6.0 * player.sign / (seconds + 2), 0};
    } else {
        dribble();
    }
}

/// Plays the ball to where its owner will be at their next touch.
void Game::dribble() {
    Footballer& player = *owner_;
    double seconds = random_.uniform(0.4, 1.3);
    if (settings_.scrappy) {
        ball_.varyGrass(random_);
        if (player.velocity.length() > 2 && until_ - since_ < dwelling && random_.chance(0.35))
            seconds += 1.1;
    }
    if (now_ + seconds > until_ - 0.3)
        seconds = std::max(0.2, until_ - now_);
    nextTouch_ = now_ + seconds;

    const Point rival = nearestOf(opponentOf(attacking_), player.place).place;
    const double space = distance(rival, player.place);
    Point heading = unit(pitch_.goal(player.sign) - player.place) * (0.6 * settings_.attack) + player.velocity * 0.3 +
                    unit(player.place - rival) * std::min(1.0, 2 / space);
    heading = turned(unit(heading), random_.normal(0, 0.6));
    const double held = until_ - since_;
    if (held >= dwelling && space < 3)
        until_ = std::min(until_, nextTouch_);
    const double pace =
        carrySpeed.at(held >= dwelling ? random_.uniform(0, 0.1) : random_.uniform(held > 2 ? 0.5 : 0, 1));
    const Point end = player.place + heading * (pace * seconds);
    runTo(player, {std::clamp(end.x, -50.0, 50.0), std::clamp(end.y, -32.5, 32.5)}, 7, seconds);

    const Point lag = (player.velocity - player.wanted) * (agility * -std::expm1(-seconds / agility));
    const Point foot = turned(heading, random_.normal(0, 0.7));
    ball_.rollTo(player.place + player.wanted * seconds + lag + foot * random_.uniform(0.25, 0.75), seconds);
}

void Game::deflect(Footballer& player, double keptSpeed, double spread) {
    const double turn = 0.35 + std::abs(random_.normal(0, spread));
    const Point direction = turned(unit(ball_.velocity), random_.chance(0.5) ? turn : -turn);
    ball_.velocity = direction * std::max(ball_.velocity.length() * keptSpeed, random_.uniform(3, 8));
    ball_.climb = random_.chance(0.5) ? random_.uniform(0, 6) : 0;
    release(player);
}

} // namespace rondo::simulation
