#pragma once

#include "analysis/tactics/moments.h"
#include "analysis/tactics/possessions.h"
#include "analysis/tactics/visibility.h"
#include "match/pitch_zones.h"

namespace rondo {

/// The players at one instant of an Attack.
struct AttackFrame {
    Micros time = 0;
    Positions positions;       ///< nobody is in view without tracking
    bool showsDefence = false; ///< see Visibility::showsTeam()
    Phase phase = Phase::None; ///< of the team on the ball
};

/// A possession with its tracking, turned so that the team on the ball attacks right. Each measure of play with and
/// against the ball is a function of one.
struct Attack {
    /// Every measure looks at the same instants whatever the tracking's rate: the multiples of this.
    static constexpr Micros step = 200'000;

    const CountedMatch& match;
    const Possession& possession;
    const PositionSource& source;
    const Visibility& visibility;
    std::vector<AttackFrame> frames; ///< one a step, within the possession's spells

    Attack(const CountedMatch& counted, const Possession& possessed, const PositionSource& tracked,
           const Visibility& seen);

    Team team() const { return possession.team; }
    Team defenders() const { return opponentOf(possession.team); }
    int period() const { return possession.span().period; }
    /// Where the final third begins.
    double finalThird() const { return finalThirdLine(match.pitch); }

    /// At any time, and with no phase.
    AttackFrame frameAt(Micros time) const;
    /// Those from `begin` to `end`, with both.
    std::span<const AttackFrame> framesBetween(Micros begin, Micros end) const;
    /// That of the last frame at or before `time`, or of the first.
    Phase phaseAt(Micros time) const;
    /// The player of `hold`: by number, or else the teammate who is where it is played. Null where there is none in
    /// view.
    const MovingPlayer* holder(const Hold& hold, const AttackFrame& frame) const;
    /// A moment of `kind` from `begin` to `end`, with its places turned back as recorded.
    Event moment(MomentKind kind, const PlayerKey& by, Micros begin, Micros end, Point from, Point to = {}) const;
};

/// The one of `team` who is nearest `place`, within `reach` metres; or null.
const MovingPlayer* nearestPlayer(const Positions& positions, Team team, Point place, double reach);

/// The third of the pitch that `x` lies in, for a team that attacks right.
Label thirdLabel(double x, const Pitch& pitch);

} // namespace rondo
