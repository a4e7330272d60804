#pragma once

#include "analysis/tactics/speed_bands.h"
#include "match/counted_match.h"

// What the figures and plots of tactics need beyond the moments. Lengths are in metres. Places are those of a team that
// attacks right.

namespace rondo {

/// How a team's outfield players stood at one instant of play.
struct ShapeSample {
    Moment at;
    Team team = Team::None;
    Team lastTouch = Team::None; ///< who has the ball; None where that is not known
    Phase phase = Phase::None;   ///< of `team`
    float lineHeight = 0;        ///< from the team's own goal line to its deepest player
    float length = 0;            ///< from the deepest player to the highest
    float width = 0;             ///< between the two widest
    float defenceGap = 0;        ///< from the mean depth of the defence to that of midfield
    float attackGap = 0;         ///< from midfield to the forwards

    bool withBall() const { return lastTouch == team; }
    bool withoutBall() const { return lastTouch == opponentOf(team); }
};

/// The means of some ShapeSamples; NaN for none.
struct MeanShape {
    int samples = 0;
    double lineHeight = unknownValue;
    double length = unknownValue;
    double width = unknownValue;
    double defenceGap = unknownValue;
    double attackGap = unknownValue;
};

/// One outfield place in a formation.
struct FormationPlace {
    QString role;     ///< "LB", "DM"; codeTitle() translates it
    Point place;      ///< the mean of whoever filled it
    PlayerKey player; ///< who filled it most; without a number where that player is unidentified
    double share = 0; ///< of the time that `player` filled it, 0 to 1
};

/// A team's formation with or without the ball, for as long as it kept it.
struct Formation {
    Team team = Team::None;
    bool withBall = false;
    QString name; ///< "4-2-3-1"
    Moment begin;
    Moment end;                         ///< may be in a later period
    double seconds = 0;                 ///< of play that it was seen in
    std::vector<FormationPlace> places; ///< from the back line to the front, each from left to right
};

/// What a corner or a wide free kick has beyond its moment's places and labels.
struct SetPieceFacts {
    EventId moment = 0;
    std::optional<int> attackersInBox; ///< at the kick; unknown where the tracking does not show them
    std::optional<int> defendersInBox; ///< without the goalkeeper
    PlayerKey firstContact;            ///< Team::None where nobody touched the delivery
    std::vector<EventId> shots;        ///< the taking team's, until the moment ends
};

/// The teammates who were free at one pass in open play.
struct PassOptions {
    EventId pass = 0;
    std::vector<PlayerKey> open;
};

/// The stretch of a given length in which a player ran furthest.
struct HardestSpell {
    Stretch span;
    double metres = unknownValue; ///< NaN where the player was never in view for so long
};

constexpr std::array<int, 3> hardestMinutes{1, 3, 5};

/// Some metres of running, and how many of them the player's team had the ball for. The rest was run in contest, in
/// stoppages, or where the events do not say.
struct SplitMetres {
    double all = 0;
    double withBall = 0;
    double withoutBall = 0;
};

/// What one player ran in one period, while in view.
struct Running {
    PlayerKey player;
    int period = 1;
    bool isWhole = true; ///< they are in view for enough of the play for the totals to be known
    SplitMetres metres;
    SplitMetres highSpeedMetres; ///< in the two fastest bands
    std::array<double, speedBandCount> bandMetres{};
    double topSpeed = 0; ///< m/s, held for 0.4 s
    std::vector<Stretch> highSpeedRuns;
    std::vector<Stretch> sprints;
    std::vector<Stretch> accelerations;
    std::vector<Stretch> decelerations;
    std::array<HardestSpell, hardestMinutes.size()> hardest;
};

/// Which measures the data of one period allows. A figure of the others is unknown, and not zero.
struct TacticalCover {
    int period = 1;
    bool followsPlay = false;        ///< the events follow the ball closely enough for phases with it
    bool tracksBall = false;         ///< and the tracking shows the players round the ball: pressures
    std::array<bool, 2> showsTeam{}; ///< home, away: the tracking shows enough of the team for shape, units and runs
};

struct Tactics {
    std::vector<TacticalCover> cover; ///< of each period but the shoot-out
    /// A sample a second of each team, in order of time, while the ball is in play and the team is in view.
    std::vector<ShapeSample> shapes;
    std::vector<Formation> formations;    ///< in order of `begin`
    std::vector<SetPieceFacts> setPieces; ///< in order of time
    std::vector<PassOptions> passOptions; ///< in order of `pass`
    SpeedBands bands;
    std::vector<Running> running; ///< of each identified player in each period

    /// Over the samples of `team` for which `wanted` holds.
    MeanShape meanShape(Team team, const std::function<bool(const ShapeSample&)>& wanted) const;
    /// The formation that the team was seen in for longest, or null.
    const Formation* mainFormation(Team team, bool withBall) const;
    /// Null for a moment that is no set piece.
    const SetPieceFacts* setPieceOf(const Event& moment) const;
    /// Null for an event whose options were not measured.
    const PassOptions* optionsAt(const Event& pass) const;
};

/// Empty for a match that has not been measured.
const Tactics& tacticsOf(const CountedMatch& match);

} // namespace rondo
