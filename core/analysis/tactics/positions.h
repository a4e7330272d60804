#pragma once

#include "match/match.h"

// Where everybody is at one moment, and what follows from that alone. The measures and the layers over the pitch both
// ask here. Places and velocities are as recorded, whichever way a team attacks.

namespace rondo {

struct MovingPlayer {
    const PlayerTrack* track = nullptr; ///< points into the match; null for a player who is made up
    Team team = Team::None;
    Point place;
    Point velocity{0, 0}; ///< m/s
    bool goalkeeper = false;
};

struct Positions {
    Pitch pitch;
    int homeSign = 1; ///< 1 where the home team attacks towards +x, else -1
    Point ball;
    std::vector<MovingPlayer> players; ///< those of both teams who are in view; at most one goalkeeper a team

    int attackSign(Team team) const { return team == Team::Away ? -homeSign : homeSign; }
    /// Null for a player who is not in view, and for an empty number.
    const MovingPlayer* find(const PlayerKey& key) const;
};

/// Gives the Positions of many moments of one match, to which it refers. Usable from any thread.
class PositionSource {
public:
    explicit PositionSource(const Match& match);

    /// Between frames where need be. Nobody is in view where the tracking has no frame.
    Positions at(Moment moment) const;

private:
    const Match& match_;
    std::vector<std::vector<bool>> keepers_; ///< by period of the tracking, and by track
};

/// For a single moment; it takes some tens of microseconds.
Positions positionsAt(const Match& match, Moment moment);

/// After Spearman (2018), a player goes on as they are for the reaction time, and then runs straight.
constexpr double reactionSeconds = 0.7;
constexpr double chasingSpeed = 5; ///< m/s

/// In seconds.
inline double timeToReach(const MovingPlayer& player, Point place) {
    return reactionSeconds + distance(player.place + player.velocity * reactionSeconds, place) / chasingSpeed;
}

/// The x beyond which one of `attackers` is offside: that of the second-last opponent, the ball or the halfway line,
/// whichever is nearest the goal line. A goalkeeper who is out of view counts as the last opponent. NaN with too few
/// opponents in view.
double offsideLine(const Positions& positions, Team attackers);

/// With fewer of a team's outfield players in view, its shape and units are unknown.
constexpr std::size_t fewestInView = 7;

/// A team's defence, midfield or forwards.
struct TeamUnit {
    std::vector<const MovingPlayer*> players; ///< into the Positions, in order of y; never empty
    double x = 0;                             ///< their mean
};

using TeamUnits = std::array<TeamUnit, 3>; ///< defence, midfield, forwards

/// The outfield players split by depth into the three tightest groups, of which the defence has three to five players
/// and midfield at least two. Nothing with under `fewestInView` in view.
std::optional<TeamUnits> unitsOf(const Positions& positions, Team team);
std::optional<TeamUnits> unitsOf(const Positions&& positions, Team team) = delete; ///< they would outlive it

} // namespace rondo
