#pragma once

#include "simulate/ball.h"
#include "simulate/simulate.h"

namespace rondo::simulation {

struct CrossEnds;

struct Footballer {
    PlayerKey key;
    bool keeper = false;
    int sign = 1; ///< 1 where they attack towards +x
    Point slot;   ///< in the formation: x from 0 (the back line) to 1 (the front), y in metres
    Point place{0, 0};
    Point velocity{0, 0};
    Point wanted{0, 0};   ///< the velocity that they strive for
    Point roam{0, 0};     ///< their own departure from the team's shape
    double busyUntil = 0; ///< they have just played or missed the ball
    bool offside = false; ///< when a teammate last passed
    Point sprintTo;       ///< unknown unless they are sprinting
};

/// Plays one period, and records exactly what happened. Times are seconds.
class Game {
public:
    Game(const SimulationSettings& settings, const Period& period, Random& random);

    PeriodTracks play(const Progress& progress);
    const std::vector<Event>& events() const { return events_; }

private:
    enum class Phase : std::uint8_t { Dead, Held, Loose };
    /// What is to become of a loose ball. A shot's end is drawn as it is struck, so that shots end as real ones do.
    enum class Fate : std::uint8_t { Open, Goal, Saved, Blocked, Post, Missed };
    /// How far the dead ball has come on its way to the restart.
    enum class Errand : std::uint8_t { Lying, Carried, Returning, Placing };

    static constexpr double tick = 0.02;
    static constexpr double agility = 0.45;   ///< time constant of a player's change of velocity
    static constexpr double headHeight = 1.4; ///< m: a higher ball is headed or thrown

    // game.cpp: the laws
    void stepBall();
    void checkLines();
    bool hitsFrame();
    void awardGoal(Team conceding);
    void awardFoul(const Footballer& offender);
    void awardOffside(const Footballer& offender);
    double offsideLine(Team attackers) const;
    Event& log(EventType type, const Footballer& player);
    Event* endKick();

    // game_stoppages.cpp: from the whistle to the restart
    void stopPlay(SetPiece restart, Team team, Point spot);
    void stepDeadBall();
    void rollDeadBall();
    void fetchDeadBall();
    bool readyToRestart() const;
    void steerInStoppage(Footballer& player);
    Point restartPlace(const Footballer& player) const;
    Point freeKickPlace(const Footballer& player) const;

    // game_movement.cpp: where players run
    void steer();
    Point shapePlace(const Footballer& player) const;
    void keepGoal(Footballer& keeper);
    void runOffTheBall(Footballer& player);
    Point chooseSprint(const Footballer& player, Point shape);
    void chaseLooseBall();
    void pressOwner();
    static void runTo(Footballer& player, Point target, double topSpeed, double seconds);
    Footballer& nearestOf(Team team, Point place, bool keeperToo = false, const Footballer* except = nullptr);
    Footballer& keeperOf(Team team);
    double spaceAround(const Footballer& player);

    // game_touches.cpp: gaining and keeping the ball
    void contestLooseBall();
    double chanceToReach(const Footballer& player, double gap, bool hands) const;
    void contestHeldBall();
    void gain(Footballer& player);
    void playOpponentsBall(Footballer& player, bool wasCrossed);
    void playOwnBall(Footballer& player, bool fromTeammate);
    void hold(Footballer& player, double seconds, bool runs = false);
    void dribble();
    void deflect(Footballer& player, double keptSpeed, double spread);
    void keepOutOfGoal();

    // game_shots.cpp: shots, and what stops them
    bool wantsToShoot(const Footballer& player, SetPiece setPiece);
    void shoot(Footballer& player, SetPiece setPiece);
    Fate drawFate(double length, SetPiece setPiece, bool canBeBlocked);
    const Footballer* blockerOf(Point target, double metres) const;
    void strike(Point target, double height, double speed);
    bool meetShot(Footballer& player);
    void save(Footballer& keeper);
    void turnIntoOwnGoal(Footballer& player);

    // game_kicks.cpp: playing the ball
    void kick(Footballer& player, SetPiece setPiece);
    void clear(Footballer& player);
    void pass(Footballer& player, SetPiece setPiece);
    void crossBall(Footballer& player, const CrossEnds& ends, SetPiece setPiece);
    bool playThrough(Footballer& player);
    void passToFeet(Footballer& player, SetPiece setPiece);
    void send(Footballer& player, Footballer& receiver, Point target, double seconds, std::optional<double> height);
    Footballer& chooseReceiver(const Footballer& passer, SetPiece setPiece);
    double laneWidth(const Footballer& passer, Point target) const;
    void release(Footballer& player);

    SimulationSettings settings_;
    Period period_;
    Random& random_;
    Pitch pitch_;
    std::vector<Footballer> players_;
    std::vector<Event> events_;
    Ball ball_;
    double now_ = 0;
    Phase phase_ = Phase::Dead;
    Team attacking_ = Team::Home;
    Footballer* owner_ = nullptr;         ///< holds the ball, touched it last, or takes the restart
    Footballer* receiver_ = nullptr;      ///< for whom a loose ball is meant
    const Footballer* blocker_ = nullptr; ///< of a shot that is to be blocked, which gets past those before them
    std::optional<std::size_t> kick_;     ///< the event of the pass or shot under way
    Fate fate_ = Fate::Open;
    bool crossed_ = false;       ///< the loose ball was crossed into the penalty area
    bool miscontrolled_ = false; ///< the loose ball bounced off its receiver
    double since_ = 0;           ///< when the phase began
    double until_ = 0;           ///< when the hold or stoppage should end
    double nextTouch_ = 0;
    double offsideLine_ = 0; ///< for the team on the ball, as they attack right
    bool runs_ = false;      ///< the owner drives forward with the ball
    bool inHands_ = false;
    SetPiece restart_ = SetPiece::KickOff;
    Point spot_{0, 0};
    Errand errand_ = Errand::Placing;
    Footballer* fetcher_ = nullptr; ///< goes for the dead ball; null where somebody off the pitch returns it
    double errandUntil_ = 0;
    Point celebration_; ///< where the scorers run; unknown in other stoppages
};

} // namespace rondo::simulation
