#include "simulate/game.h"

#include "simulate/event_figures.h"

namespace rondo::simulation {
namespace {

constexpr double halfGoal = Pitch::goalWidth / 2;

/// Returns where the line from `from` through `through` crosses the goal line at `lineX`.
double yAtGoalLine(Point from, Point through, double lineX) {
    const Point way = through - from;
    return way.x * (lineX - from.x) > 0 ? from.y + way.y * (lineX - from.x) / way.x : through.y;
}

} // namespace

bool Game::wantsToShoot(const Footballer& player, SetPiece setPiece) {
    const Point toGoal = pitch_.goal(player.sign) - ball_.place;
    const double length = toGoal.length();
    if (setPiece == SetPiece::Penalty)
        return true;
    const double degrees = std::atan2(std::abs(toGoal.y), std::abs(toGoal.x)) * 180 / std::numbers::pi;
    if (setPiece != SetPiece::None)
        return setPiece == SetPiece::FreeKick && length < longestFreeKickShot && degrees < widestFreeKickShot &&
               random_.chance(0.7);
    if (ball_.z > headHeight && length > longestHeadedShot)
        return false;
    return random_.chance(std::min(settings_.attack, 1.6) * shotShare.at(degrees).at(length));
}

Game::Fate Game::drawFate(double length, SetPiece setPiece, bool canBeBlocked) {
    const ShotEnds& ends = setPiece == SetPiece::Penalty    ? penaltyEnds
                           : setPiece == SetPiece::FreeKick ? freeKickEnds
                           : ball_.z > headHeight           ? headedShotEnds.at(length)
                                                            : kickedShotEnds.at(length);
    const double odds = settings_.finishing * ends.goal / (1 - ends.goal);
    if (random_.chance(odds / (1 + odds)))
        return Fate::Goal;
    // A defender is in the way of about two shots in three.
    if (canBeBlocked && random_.chance(1.5 * ends.blocked / (1 - ends.goal)))
        return Fate::Blocked;
    const double draw = random_.uniform(0, 1 - ends.goal - ends.blocked);
    return draw < ends.saved ? Fate::Saved : draw < ends.saved + ends.post ? Fate::Post : Fate::Missed;
}

/// Of the opponents near the way of a ball to `target`, returns the one who is most nearly `metres` away, or null.
const Footballer* Game::blockerOf(Point target, double metres) const {
    constexpr double widest = 0.3; // radians, less what a leg covers
    const Point direction = unit(target - ball_.place);
    const Footballer* blocker = nullptr;
    double least = INFINITY;
    for (const Footballer& player : players_) {
        const Point offset = player.place - ball_.place;
        const double along = dot(offset, direction);
        const double aside = (std::abs(cross(offset, direction)) - 0.7) / along;
        if (player.key.team != attacking_ && !player.keeper && along > 0.5 &&
            along < distance(target, ball_.place) - 1 && aside < widest && std::abs(along - metres) < least) {
            least = std::abs(along - metres);
            blocker = &player;
        }
    }
    return blocker;
}

void Game::shoot(Footballer& player, SetPiece setPiece) {
    log(EventType::Shot, player);
    const Point goal = pitch_.goal(player.sign);
    const double length = distance(ball_.place, goal);
    const Footballer* blocker = blockerOf(goal, blockDistance.at(random_.uniform()));
    const Fate fate = drawFate(length, setPiece, blocker != nullptr);
    const double keeperY = yAtGoalLine(ball_.place, keeperOf(opponentOf(attacking_)).place, goal.x);
    const double side = random_.chance(0.5) ? 1 : -1;
    double speed = shotSpeed.at(random_.uniform()) * (ball_.z > headHeight ? 0.6 : 1);
    speed = std::max(speed, 0.8 * length);
    // In Metrica's games 2 and 3, about half of the shots that miss are slower than that: scuffed, glanced or lobbed.
    if (settings_.scrappy && random_.chance(fate == Fate::Missed ? 0.5 : 0.15))
        speed = std::max({6.0, 0.4 * length, speed * random_.uniform(0.45, 0.8)});
    Point target = goal;
    double height = random_.uniform(0.1, random_.chance(0.6) ? 0.8 : 2.1);
    if (fate == Fate::Goal) {
        target.y = side * (halfGoal - 0.4) * std::sqrt(random_.uniform());
    } else if (fate == Fate::Saved) {
        target.y = std::clamp(keeperY + random_.uniform(-1.8, 1.8), 0.2 - halfGoal, halfGoal - 0.2);
    } else if (fate == Fate::Post) {
        target.y = side * halfGoal;
    } else if (fate == Fate::Blocked) {
        const Point direction = unit(goal - ball_.place);
        const Point way =
            blocker->place + blocker->velocity * (distance(blocker->place, ball_.place) / speed) - ball_.place;
        target = ball_.place + way - Point{-direction.y, direction.x} * std::clamp(cross(direction, way), -0.7, 0.7);
        height = random_.uniform(0.1, std::min(1.6, 0.2 * way.length() + 0.1)) + ball_.z / 2;
    } else if (random_.chance(0.4)) { // over the bar
        target.y = random_.normal(0, 3.5);
        height = Pitch::goalHeight + 0.4 + std::abs(random_.normal(0, 0.5 + 0.07 * length));
    } else {
        const double miscue = settings_.scrappy ? random_.uniform(1, 2) : 1;
        target.y = side * (halfGoal + 0.5 + std::abs(random_.normal(0, (1 + 0.12 * length) * miscue)));
        height *= 1.5;
    }
    strike(target, height, speed);
    release(player);
    kick_ = events_.size() - 1;
    fate_ = fate;
    blocker_ = blocker;
}

/// Sends the ball on a slight curve that still ends at `target`.
void Game::strike(Point target, double height, double speed) {
    const double seconds = std::max(0.06, distance(ball_.place, target) / speed);
    ball_.loftTo(target, seconds, height);
    ball_.curl = random_.normal(0, 0.08);
    ball_.velocity = turned(ball_.velocity, -ball_.curl * seconds / 2);
}

/// Lets a player who can reach a shot play their part in its fate. Returns whether that ends the shot.
bool Game::meetShot(Footballer& player) {
    constexpr double spent = 6;           // m/s: anybody can collect a slower ball
    constexpr double glancingShare = 0.3; // of the goals that pass within a defender's reach
    const bool defends = player.key.team != attacking_;
    if (fate_ == Fate::Goal) {
        if (defends && kick_ && random_.chance(glancingShare) && distance(player.place, ball_.place) < 1.3) {
            const Point goal = pitch_.goal(owner_->sign);
            const double aim = yAtGoalLine(ball_.place, ball_.place + ball_.velocity, goal.x) + random_.normal(0, 1.2);
            strike({goal.x, std::clamp(aim, 0.4 - halfGoal, halfGoal - 0.4)}, random_.uniform(0.1, 1.2),
                   ball_.velocity.length() * random_.uniform(0.55, 0.9));
        }
        return false;
    }
    if (defends && player.keeper && (fate_ == Fate::Saved || fate_ == Fate::Blocked)) {
        save(player);
    } else if (defends && fate_ == Fate::Blocked &&
               distance(player.place, events_[*kick_].place) > distance(blocker_->place, events_[*kick_].place) - 1) {
        endKick()->outcome = Outcome::Blocked;
        kick_.reset();
        log(EventType::Recovery, player);
        attacking_ = player.key.team;
        deflect(player, random_.uniform(0.25, 0.7), 1.8);
    } else if (ball_.velocity.length() < (player.keeper ? 2 * spent : spent)) {
        gain(player);
    } else {
        return false;
    }
    return true;
}

void Game::save(Footballer& keeper) {
    constexpr double caughtShare = 0.45;
    endKick()->outcome = Outcome::Saved;
    kick_.reset();
    fate_ = Fate::Open;
    log(EventType::Save, keeper);
    const Footballer& follower = nearestOf(attacking_, pitch_.goal(-keeper.sign));
    owner_ = &keeper;
    attacking_ = keeper.key.team;
    const bool toFollower = random_.chance(std::min(0.5, 2 * savesToShooter * settings_.finishing));
    const double draw = random_.uniform();
    if (!toFollower && draw < caughtShare) {
        inHands_ = true;
        hold(keeper, random_.uniform(3, 9));
        return;
    }
    log(EventType::Unclear, keeper);
    Point way = turned({double(keeper.sign), 0}, random_.uniform(-1.4, 1.4));
    if (toFollower)
        way = follower.place + follower.velocity * 0.5 - ball_.place;
    else if (draw > 1 - 1.3 * savesForCorner)
        way = pitch_.goal(-keeper.sign) + Point{0, std::copysign(random_.uniform(5, 12), ball_.place.y)} - ball_.place;
    ball_.velocity = unit(way) * std::max(4.0, ball_.velocity.length() * random_.uniform(0.25, 0.6));
    ball_.climb = random_.uniform(0, 3);
    keepOutOfGoal();
    release(keeper);
    keeper.busyUntil = now_ + 1.5; // they are on the ground
}

void Game::turnIntoOwnGoal(Footballer& player) {
    log(EventType::Unclear, player);
    const Point target = pitch_.goal(-player.sign) + Point{0, random_.uniform(0.5 - halfGoal, halfGoal - 0.5)};
    strike(target, random_.uniform(0.1, 1.9), std::max(9.0, ball_.velocity.length() * random_.uniform(0.5, 0.85)));
    release(player);
    fate_ = Fate::Goal;
}

} // namespace rondo::simulation
