#pragma once

#include "match/counted_match.h"
#include "match/names.h"

// The codes and labels of the measured moments. docs/tactics.md defines each. A moment's `team` and `player` are those
// who did it, and its places are as recorded, like those of any event.

namespace rondo {

/// All but the phases, whose moments have the code of their Phase. Each is a span unless it says otherwise.
enum class MomentKind : std::uint8_t {
    Pressure,         ///< by the presser; `place` is the ball's
    ForcedTurnover,   ///< an instant, by the presser; `place` is where the ball was lost
    WinningBack,      ///< from a loss of the ball in open play until the team has it again; by who won it
    LineBreak,        ///< a pass, with its `receiver`, or a carry, from `place` to `endPlace`
    ReceptionBetween, ///< an instant, by the receiver, between the opponents' midfield and defence
    ReceptionBehind,  ///< likewise, behind their defence
    FinalThirdEntry,  ///< a pass or carry, from `place` to `endPlace`
    RunInBehind,      ///< like the next two, from `place` to `endPlace`
    Overlap,
    RunToComeShort,
    Corner,          ///< from the kick to the end of the move; `endPlace` is where it was delivered
    WideFreeKick,    ///< likewise
    FormationChange, ///< an instant, labelled with the new formation's name
    BetterOption,    ///< an instant, by the passer; `receiver` is who was free, at `endPlace`
    HighSpeedRun,    ///< the sprints are among them
    Sprint,
    Acceleration,
    Deceleration,
    HardestMinute,
    HardestThreeMinutes,
    HardestFiveMinutes,
};

inline constexpr std::array<MomentKind, 3> hardestKinds{MomentKind::HardestMinute, MomentKind::HardestThreeMinutes,
                                                        MomentKind::HardestFiveMinutes};

enum class MomentLabel : std::uint8_t {
    // Pressures, forced turnovers and winning it back: where, as the moment's team sees the pitch.
    DefensiveThird,
    MiddleThird,
    AttackingThird,
    // Pressures that forced a turnover; winning it back.
    WonTheBall,
    WithinFiveSeconds,
    // Line breaks and final-third entries.
    ByPass,
    ByCarry,
    // Line breaks: one for each unit that was broken.
    ThroughAttack,
    RoundAttack,
    OverAttack,
    ThroughMidfield,
    RoundMidfield,
    OverMidfield,
    ThroughDefence,
    RoundDefence,
    OverDefence,
    // Final-third entries and set pieces.
    Left,
    Centre,
    Right,
    // Runs.
    BallCame,
    BallWasLost, ///< it was played towards the runner, and did not arrive
    BallDidNotCome,
    // Set pieces: the delivery, the first contact and what came of it.
    PlayedShort,
    NearPost,
    GoalMouth,
    FarPost,
    EdgeOfBox,
    Overhit,
    FirstContactWon,
    FirstContactLost,
    NoContact,
    LedToGoal,
    LedToShot,
    NoShot,
    // Changes of formation, high-speed runs and sprints.
    WithBall,
    WithoutBall,
};

/// The titles are the codes and the labels' texts, in English. titleOf() translates them.
template <>
std::span<const Named<MomentKind>> allNamed();
template <>
std::span<const Named<MomentLabel>> allNamed();

/// Event::code, as Filter::codes takes it.
QString codeOf(MomentKind kind);
QString codeOf(Phase phase);
/// Its `text` is what Filter::labels takes.
Label labelOf(MomentLabel label);

/// Nothing for an event that is not measured, and for a moment of another sort.
std::optional<MomentKind> kindOf(const Event& moment);
/// Likewise, Phase::None.
Phase phaseOf(const Event& moment);
bool hasLabel(const Event& moment, MomentLabel label);
/// Whether it tells of running alone, as a sprint does. Such moments are thousands, and say nothing of tactics.
bool isOfLoad(MomentKind kind);
/// Whether it is a run in behind, an overlap or a run to come short.
bool isTacticalRun(MomentKind kind);

/// In order of time. Team::None gives those of both teams.
EventList momentsOf(const CountedMatch& match, MomentKind kind, Team team = Team::None);
EventList momentsOf(const CountedMatch& match, Phase phase, Team team = Team::None);

/// The phases, presses, runs and the rest, without those of load: what an analyst would otherwise tag.
EventList tacticalMoments(const CountedMatch& match);

/// A moment with an id that follows from these arguments, so that it keeps its id when the match is measured again.
Event newMoment(const QString& code, Moment at, const PlayerKey& by);

} // namespace rondo
