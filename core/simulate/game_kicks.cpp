#include "simulate/game.h"

#include "match/pitch_zones.h"
#include "simulate/event_figures.h"

namespace rondo::simulation {

void Game::kick(Footballer& player, SetPiece setPiece) {
    if (settings_.scrappy)
        ball_.varyGrass(random_);
    // Players clear only under pressure, which is about a quarter of the time.
    const bool pressed = setPiece == SetPiece::None && !inHands_ && spaceAround(player) < 3.5;
    const double toOwnGoal = distance(ball_.place, pitch_.goal(-player.sign));
    if (wantsToShoot(player, setPiece))
        shoot(player, setPiece);
    else if (pressed && random_.chance(4 * clearanceShareAfterTeammate.at(toOwnGoal)))
        clear(player);
    else
        pass(player, setPiece);
    events_.back().setPiece = setPiece;
}

void Game::clear(Footballer& player) {
    log(EventType::Clearance, player);
    const Point from = ball_.place * player.sign;
    const double side = from.y > 0 ? 1 : -1;
    const bool headed = ball_.z > headHeight;
    const double toOwnLine = from.x + pitch_.length / 2;
    const double draw = random_.uniform();
    Point way = turned(unit({1, from.y / 25}), random_.normal(0, 0.6)) *
                clearanceLength.at(random_.uniform(headed ? 0 : 0.3, headed ? 0.75 : 1));
    // Only those near the goal line, about half, can go for a corner.
    if (toOwnLine < 12 && draw < 3 * clearancesForCorner)
        way = Point{-pitch_.length / 2 - 4, side * std::max(7.0, std::abs(from.y) + random_.uniform(2, 14))} - from;
    else if (draw > 1 - clearancesForThrowIn * (headed ? 0.6 : 1.2))
        way = {random_.uniform(2, headed ? 10 : 35), side * (pitch_.width / 2 + random_.uniform(2, 8)) - from.y};
    ball_.loftTo(ball_.place + way * player.sign, 0.7 + way.length() / random_.uniform(18, 35), 0);
    keepOutOfGoal();
    release(player);
    kick_ = events_.size() - 1;
}

void Game::pass(Footballer& player, SetPiece setPiece) {
    constexpr double flank = 15;          // m from the middle
    constexpr double crossedFreeKick = 8; // m past the halfway line, from where most free kicks go into the area
    const Point from = ball_.place * player.sign;
    const bool open = setPiece == SetPiece::None && ball_.z < 1;
    const double line = offsideLine(player.key.team);
    const bool offsideApplies = setPiece == SetPiece::None || setPiece == SetPiece::FreeKick;
    for (Footballer& other : players_)
        other.offside = offsideApplies && other.key.team == player.key.team && &other != &player &&
                        other.place.x * player.sign > line;

    // Simulated wingers play fewer short passes than real ones, so more of their kicks are crosses.
    const bool crosses = open && from.x > 20 && std::abs(from.y) > flank &&
                         random_.chance(2.2 * crossShare.at(pitch_.length / 2 - from.x));
    if (setPiece == SetPiece::Corner && !random_.chance(shortCornerShare))
        crossBall(player, cornerEnds, setPiece);
    else if (crosses || (setPiece == SetPiece::FreeKick && from.x > crossedFreeKick && random_.chance(0.7)))
        crossBall(player, crossEnds, setPiece);
    else if (!(open && from.x > -15 && from.x < 30 && random_.chance(throughBallShare * settings_.attack) &&
               playThrough(player)))
        passToFeet(player, setPiece);
    Event& event = events_.back();
    event.cross = setPiece == SetPiece::None && isCross(from, event.endPlace * player.sign, pitch_);
}

void Game::crossBall(Footballer& player, const CrossEnds& ends, SetPiece setPiece) {
    constexpr double overhitShare = 0.08;
    const double side = ball_.place.y > 0 ? 1 : -1;
    const double along = ends.x.at(random_.uniform());
    Point target{along * player.sign, ends.y.at(random_.uniform()) * side};
    Footballer& receiver = nearestOf(player.key.team, target, false, &player);
    const bool overhit = random_.chance(overhitShare);
    target = overhit ? Point{player.sign * random_.uniform(47, 56), -side * random_.uniform(5, 14)}
                     : target + (receiver.place - target) * 0.25;
    const double length = distance(ball_.place, target);
    const bool high = overhit || setPiece != SetPiece::None || random_.chance(std::clamp(length / 35, 0.2, 0.85));
    if (high)
        send(player, receiver, target, (0.25 + length / 21) * random_.uniform(0.85, 1.2),
             overhit ? 3 : random_.uniform(0.8, 2.2));
    else
        send(player, receiver, target, length / random_.uniform(12, 22), std::nullopt);
    crossed_ = true;
    if (setPiece == SetPiece::None && random_.chance(2 * blockedCrossShare)) {
        // About half of the crosses have a defender near enough to be hit.
        if (const Footballer* blocker = blockerOf(target, 0); blocker && distance(blocker->place, ball_.place) < 5)
            ball_.rollTo(blocker->place, distance(blocker->place, ball_.place) / 18);
    }
}

/// Plays the ball behind the defence for the nearest forward to run on to. Returns false where there is none.
bool Game::playThrough(Footballer& player) {
    const double depth = std::max(throughBallEndX.at(random_.uniform()), offsideLine_ + 5);
    Point target{player.sign * std::min(depth, 54.0), ball_.place.y * 0.4 + random_.normal(0, 9)};
    Footballer& runner = nearestOf(player.key.team, target, false, &player);
    if (runner.place.x * player.sign < offsideLine_ - 6)
        return false;
    target.y = (target.y + runner.place.y) / 2;
    const double length = distance(ball_.place, target);
    if (random_.chance(highPassShare(length)))
        send(player, runner, target, 0.45 + length / 22, 0);
    else
        send(player, runner, target, length / (medianPassSpeed(length) * random_.uniform(0.75, 1.3)), std::nullopt);
    return true;
}

void Game::passToFeet(Footballer& player, SetPiece setPiece) {
    Footballer& receiver = chooseReceiver(player, setPiece);
    const double length = distance(ball_.place, receiver.place);
    const bool high = ball_.z > headHeight ||
                      (setPiece != SetPiece::KickOff && !receiver.keeper &&
                       random_.chance(highPassShare(length) + (laneWidth(player, receiver.place) < 1 ? 0.25 : 0)));
    const double seconds = high ? (0.45 + length / 22) * random_.uniform(0.8, 1.25)
                                : length / (medianPassSpeed(length) * passPace.at(random_.uniform()));
    const double error =
        receiver.keeper ? 0.02
                        : (high ? 0.11 : 0.04) * (spaceAround(player) < 2.5 ? 1.7 : 1) * (random_.chance(0.08) ? 3 : 1);
    const Point lead = receiver.velocity * (0.7 * seconds) + Point{player.sign * random_.uniform(0, 0.1 * length), 0};
    const Point aim = turned(receiver.place + lead - ball_.place, random_.normal(0, error));
    Point target = ball_.place + aim * std::exp(random_.normal(0, error));
    if (setPiece != SetPiece::None)
        target = {std::clamp(target.x, -50.0, 50.0), std::clamp(target.y, -32.0, 32.0)};
    send(player, receiver, target, seconds, high ? std::optional(random_.uniform(0, 1.6)) : std::nullopt);
}

/// Logs a pass that is to be at `target` after `seconds`: at `height`, or along the grass where there is none.
void Game::send(Footballer& player, Footballer& receiver, Point target, double seconds, std::optional<double> height) {
    log(EventType::Pass, player).endPlace = target;
    const bool byHandOrHead = ball_.z > headHeight;
    seconds = std::max(seconds, 0.2);
    if (height) {
        ball_.loftTo(target, seconds, *height);
        ball_.curl = byHandOrHead ? 0 : random_.normal(0, 0.07);
    } else {
        ball_.rollTo(target, seconds);
        ball_.climb = random_.chance(0.3) ? random_.uniform(0.5, 2.5) : 0;
    }
    release(player);
    kick_ = events_.size() - 1;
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
        const double gain = (mate.place.x - ball_.place.x) * passer.sign / length;
        double weight = std::exp(-oddness * oddness / 2 + (goesLong ? 2.5 : 0.6) * settings_.attack * gain) / length;
        if (!goesLong)
            weight *=
                std::clamp(spaceAround(mate) / 6, 0.15, 1.0) * std::clamp(laneWidth(passer, mate.place) / 3, 0.06, 1.0);
        if (mate.place.x * passer.sign > 15) // the way through the middle is shut
            weight *= std::abs(mate.place.y) > 15 ? 2.2 : 0.65;
        if (mate.offside) // passers often notice
            weight *= 0.7;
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
    fate_ = Fate::Open;
    crossed_ = false;
    miscontrolled_ = false;
    player.busyUntil = now_ + 0.9;
}

} // namespace rondo::simulation
