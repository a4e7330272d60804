#include "simulate/game.h"

#include "match/pitch_zones.h"
#include "simulate/event_figures.h"

namespace rondo::simulation {

namespace {

constexpr double dwelling = 5.8; // s: longer than any hold on the move

// These were set so that a match has as many passes, crosses, fouls and penalties as Wyscout's have.
constexpr double challengesASecond = 0.27; // while an opponent is within a metre of the ball
constexpr double foulShare = 0.3;          // of the challenges
constexpr double duelFoulShare = 0.025;    // of the loose balls that two opponents reach together
constexpr double foulShareInArea = 0.12;   // of what would be a foul elsewhere
constexpr double runShare = 0.25;          // of the balls that a player gains with room to run
constexpr double flankRunShare = 0.7;
constexpr double pokedShare = 0.5; // of the tackles, which knock the ball loose instead of winning it

} // namespace

/// Each player gets one try, when the ball is at their feet or as near as it will come.
void Game::contestLooseBall() {
    constexpr double armsReach = 2.1; // m, with a dive
    for (Footballer& player : players_) {
        const Point offset = ball_.place - player.place;
        if (dot(offset, offset) > armsReach * armsReach || now_ < player.busyUntil || now_ < since_ + 0.05)
            continue;
        const bool hands = player.keeper && inRightPenaltyArea(ball_.place * -player.sign, pitch_);
        const double gap = offset.length();
        const double reach = hands ? armsReach : &player == receiver_ || fate_ != Fate::Open ? 1.25 : 1.05;
        const bool comesNearer = gap > 0.55 && dot(offset, ball_.velocity - player.velocity) < 0;
        const bool lastChance = hands && std::abs(ball_.place.x) > pitch_.length / 2 - 0.7;
        if (gap > reach || ball_.z > (hands ? 2.7 : 2.3) || (comesNearer && !lastChance))
            continue;
        if (fate_ != Fate::Open && meetShot(player))
            return;
        if (fate_ == Fate::Open && random_.chance(chanceToReach(player, gap, hands))) {
            gain(player);
            return;
        }
        player.busyUntil = now_ + 0.6;
    }
}

double Game::chanceToReach(const Footballer& player, double gap, bool hands) const {
    if (hands)
        return 1;
    if (&player == receiver_ || ball_.velocity.length() < 4)
        return 0.98;
    const double chance = std::clamp(1.35 - 0.6 * gap - 0.035 * distance(ball_.velocity, player.velocity), 0.08, 0.95);
    if (crossed_) // in the penalty area everybody goes for the ball
        return std::max(chance, 0.7);
    if (player.key.team == attacking_)
        return receiver_ ? 0.4 * chance : chance;
    return now_ < since_ + 0.25 ? 0.8 * chance : chance;
}

void Game::contestHeldBall() {
    if (inHands_ || now_ < since_ + 0.15)
        return;
    Footballer& rival = nearestOf(opponentOf(attacking_), ball_.place);
    if (now_ < rival.busyUntil || distance(rival.place, ball_.place) > 1 || !random_.chance(challengesASecond * tick))
        return;
    if (random_.chance(foulShare)) {
        if (!inRightPenaltyArea(ball_.place * -rival.sign, pitch_) || random_.chance(foulShareInArea))
            awardFoul(rival);
        return;
    }
    log(EventType::Dispossession, *owner_);
    log(EventType::Recovery, rival);
    owner_->busyUntil = now_ + random_.uniform(0.1, 0.7);
    owner_ = &rival;
    attacking_ = rival.key.team;
    if (!random_.chance(pokedShare)) {
        hold(rival, holdAfterReception.at(random_.uniform(0.3, 1)));
        return;
    }
    ball_.velocity = turned({random_.uniform(5, 16), 0}, random_.uniform(0, 2 * std::numbers::pi));
    deflect(rival, 1, 0);
}

void Game::gain(Footballer& player) {
    const bool teammate = player.key.team == owner_->key.team;
    const bool again = &player == owner_;
    if (player.offside && teammate && kick_ && events_[*kick_].type == EventType::Pass) {
        awardOffside(player);
        return;
    }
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
    fate_ = Fate::Open;
    if (miscontrolled_ && !teammate)
        events_.back().type = EventType::Dispossession;
    miscontrolled_ = false;
    owner_ = &player;
    attacking_ = player.key.team;

    // A defender near the goal is first to about one cross in eight.
    const bool nearOwnGoal = distance(ball_.place, pitch_.goal(-player.sign)) < 13;
    if (crossed_ && !teammate && !player.keeper && nearOwnGoal &&
        random_.chance(8 * ownGoalShare * settings_.finishing * settings_.finishing)) {
        turnIntoOwnGoal(player);
        return;
    }
    if (!again)
        log(teammate ? EventType::Reception : EventType::Recovery, player);
    const Footballer& rival = nearestOf(opponentOf(attacking_), player.place);
    const Footballer& offender = random_.chance(0.75) ? rival : player;
    const bool inOwnArea = inRightPenaltyArea(ball_.place * -offender.sign, pitch_);
    if (distance(rival.place, player.place) < 1.5 && random_.chance(duelFoulShare * (inOwnArea ? foulShareInArea : 1)))
        awardFoul(offender);
    else if (teammate)
        playOwnBall(player, true);
    else
        playOpponentsBall(player, crossed_);
}

void Game::playOpponentsBall(Footballer& player, bool wasCrossed) {
    const double space = spaceAround(player);
    const bool chargedDown = now_ < since_ + 0.3;
    const bool hardToControl = space < 2.5 || ball_.velocity.length() > 12;
    const double toOwnGoal = distance(ball_.place, pitch_.goal(-player.sign));
    // Defenders clear more where they are pressed or the ball is hard to control, and less where they have time.
    const double urgency = wasCrossed ? 1.8 : hardToControl ? 1.6 : space < 6 ? 1 : 0.1;
    const bool hands = player.keeper && inRightPenaltyArea(ball_.place * -player.sign, pitch_);
    if (hands && !(wasCrossed && space < 2.5 && random_.chance(0.3))) {
        inHands_ = true;
        hold(player, random_.uniform(2, 9));
    } else if (!chargedDown && random_.chance(urgency * clearanceShareAfterOpponent.at(toOwnGoal))) {
        clear(player);
    } else if (random_.chance(chargedDown ? 0.85 : hardToControl ? 0.35 : 0.08)) {
        deflect(player, random_.uniform(0.3, 0.8), 1.6);
    } else {
        playOwnBall(player, false);
    }
}

void Game::playOwnBall(Footballer& player, bool fromTeammate) {
    const double space = spaceAround(player);
    const bool pressed = space < 2.5;
    const bool onFlank = std::abs(ball_.place.y) > 15 && ball_.place.x * player.sign > 5;
    const double heavyTouch = (pressed || ball_.z > 0.5 ? 0.05 : 0.005) * (settings_.scrappy ? 1.7 : 1);
    if (distance(ball_.place, pitch_.goal(player.sign)) < 16 && space < 6 && random_.chance(0.6)) {
        kick(player, SetPiece::None); // there is little time in a penalty area
    } else if (fromTeammate && !player.keeper && random_.chance(heavyTouch)) {
        deflect(player, random_.uniform(0.1, 0.4), 1.2);
        miscontrolled_ = true;
    } else if (!player.keeper && ball_.z < 1 && space > (onFlank ? 1.5 : 4) &&
               random_.chance(onFlank ? flankRunShare : runShare)) {
        hold(player, random_.uniform(2, 5), true);
    } else if (settings_.attack < 1.5 && ball_.place.x * player.sign < 0 && space > 5 && random_.chance(0.35)) {
        // A patient team stands on the ball, which looks much like a stoppage.
        hold(player, random_.uniform(dwelling, 11));
    } else {
        const double share = random_.uniform(pressed ? 0 : fromTeammate ? 0.2 : 0.4, 1);
        const double seconds = (fromTeammate ? holdAfterReception : holdAfterRecovery).at(share);
        if (seconds < 0.2 || (ball_.z > headHeight && random_.chance(0.75)))
            kick(player, SetPiece::None);
        else
            hold(player, seconds);
    }
}

void Game::hold(Footballer& player, double seconds, bool runs) {
    phase_ = Phase::Held;
    runs_ = runs;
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
    if (runs_ &&
        (std::abs(player.place.y) > 15 || player.place.x * player.sign < 20)) // down the line, then along the goal line
        heading = player.place.x * player.sign < 44 ? Point{double(player.sign), -player.place.y / 150}
                                                    : Point{0, -player.place.y};
    heading = turned(unit(heading), random_.normal(0, runs_ ? 0.25 : 0.6));
    const double held = until_ - since_;
    if (held >= dwelling && space < 3)
        until_ = std::min(until_, nextTouch_);
    const double pace = carrySpeed.at(held >= dwelling ? random_.uniform(0, 0.1)
                                                       : random_.uniform(runs_      ? 0.8
                                                                         : held > 2 ? 0.5
                                                                                    : 0,
                                                                         1));
    const Point end = player.place + heading * (pace * seconds);
    runTo(player, {std::clamp(end.x, -50.0, 50.0), std::clamp(end.y, -32.5, 32.5)}, 7, seconds);

    const Point lag = (player.velocity - player.wanted) * (agility * -std::expm1(-seconds / agility));
    const Point foot = turned(heading, random_.normal(0, 0.7));
    ball_.rollTo(player.place + player.wanted * seconds + lag + foot * random_.uniform(0.25, 0.75), seconds);
}

/// Logs a touch that is no kick, after which the ball goes its own way.
void Game::deflect(Footballer& player, double keptSpeed, double spread) {
    // Within these metres of a line, a player is glad to put the ball out.
    constexpr double nearTouchline = 9;
    constexpr double nearGoalLine = 18;
    log(EventType::Unclear, player);
    const double turn = 0.35 + std::abs(random_.normal(0, spread));
    Point direction = turned(unit(ball_.velocity), random_.chance(0.5) ? turn : -turn);
    if (std::abs(ball_.place.y) > pitch_.width / 2 - nearTouchline && random_.chance(0.25))
        direction = unit(direction + Point{0, std::copysign(1.5, ball_.place.y)});
    const Point toOwnGoal = pitch_.goal(-player.sign) - ball_.place;
    if (std::abs(toOwnGoal.x) < nearGoalLine && random_.chance(0.6))
        direction = unit(direction + Point{-1.5 * player.sign, 0});
    ball_.velocity = direction * std::max(ball_.velocity.length() * keptSpeed, random_.uniform(3, 8));
    ball_.climb = random_.chance(0.5) ? random_.uniform(0, 6) : 0;
    keepOutOfGoal();
    release(player);
}

/// Turns a stray ball that is bound for a goal nearby past the post, since few such balls go in.
void Game::keepOutOfGoal() {
    const Point toGoal = pitch_.goal(ball_.velocity.x > 0 ? 1 : -1) - ball_.place;
    const double miss = ball_.place.y + ball_.velocity.y * toGoal.x / ball_.velocity.x;
    if (toGoal.length() < 20 && std::abs(miss) < Pitch::goalWidth / 2 + 0.5) {
        const double wide = std::copysign(Pitch::goalWidth / 2 + random_.uniform(0.8, 5), miss);
        ball_.velocity = unit(toGoal + Point{0, wide}) * ball_.velocity.length();
    }
}

} // namespace rondo::simulation
