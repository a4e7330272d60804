#pragma once

#include "simulate/ball.h"
#include "simulate/simulate.h"

namespace rondo::simulation {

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
};

/// Plays one period, and records exactly what happened. Times are seconds.
class Game {
public:
    Game(const SimulationSettings& settings, const Period& period, Random& random);

    PeriodTracks play(const Progress& progress);
    const std::vector<Event>& events() const { return events_; }

private:
    enum class Phase : std::uint8_t { Dead, Held, Loose };
    static constexpr double tick = 0.02;
    static constexpr double agility = 0.45; ///< time constant of a player's change of velocity

    // game.cpp: the laws
    void stepBall();
    void stepDeadBall();
    void checkLines();
    void stopPlay(SetPiece restart, Team team, Point spot);
    Event& log(EventType type, const Footballer& player);
    Event* endKick();

    // game_movement.cpp: where players run
    void steer();
    Point shapePlace(const Footballer& player) const;
    Point restartPlace(const Footballer& player) const;
    void chaseLooseBall();
    void pressOwner();
    static void runTo(Footballer& player, Point target, double topSpeed, double seconds);
    Footballer& nearestOf(Team team, Point place, bool keeperToo = false, const Footballer* except = nullptr);
    double spaceAround(const Footballer& player);

    // game_touches.cpp: gaining and keeping the ball
    void contestLooseBall();
    void contestHeldBall();
    void gain(Footballer& player);
    void stopShot(Footballer& player);
    void hold(Footballer& player, double seconds);
    void dribble();
    void deflect(Footballer& player, double keptSpeed, double spread);

    // game_kicks.cpp: playing the ball
    void kick(Footballer& player, SetPiece setPiece);
    bool wantsToShoot(const Footballer& player, SetPiece setPiece);
    void shoot(Footballer& player, SetPiece setPiece);
    void clear(Footballer& player);
    void pass(Footballer& player, SetPiece setPiece);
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
    Footballer* owner_ = nullptr;     ///< holds the ball, touched it last, or takes the restart
    Footballer* receiver_ = nullptr;  ///< for whom a loose ball is meant
    std::optional<std::size_t> kick_; ///< the event of the pass or shot under way
    double since_ = 0;                ///< when the phase began
    double until_ = 0;                ///< when the hold or stoppage should end
    double nextTouch_ = 0;
    bool inHands_ = false;
    SetPiece restart_ = SetPiece::KickOff;
    Point spot_{0, 0};
};

} // namespace rondo::simulation
