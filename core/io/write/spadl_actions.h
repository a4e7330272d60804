#pragma once

#include "match/match.h"

// SPADL (Decroos et al. 2019) by the conventions of socceraction 1.5. Each enumerator's value is socceraction's id.

namespace rondo::spadl {

enum class Type : std::uint8_t {
    Pass,
    Cross,
    ThrowIn,
    FreeKickCrossed,
    FreeKickShort,
    CornerCrossed,
    CornerShort,
    TakeOn,
    Foul,
    Tackle,
    Interception,
    Shot,
    ShotPenalty,
    ShotFreeKick,
    KeeperSave,
    KeeperClaim,
    KeeperPunch,
    KeeperPickUp,
    Clearance,
    BadTouch,
    NonAction,
    Dribble,
    GoalKick,
};
enum class Result : std::uint8_t { Fail, Success, Offside, OwnGoal, YellowCard, RedCard };
enum class Body : std::uint8_t { Foot, Head, Other, HeadOrOther, LeftFoot, RightFoot };

/// Places are metres from the bottom left corner of a 105 x 68 m pitch on which the home team attacks right.
struct Action {
    const Event* event = nullptr; ///< null for a dribble that was added between two actions
    Moment at;
    PlayerKey player;
    Point start;
    Point end;
    Type type = Type::NonAction;
    Result result = Result::Success;
    Body body = Body::Foot;
};

struct Actions {
    std::vector<Action> placed; ///< in order of time, with both places on the pitch
    int unplaced = 0;           ///< how many were left out, since SPADL cannot say that a place is unknown
};

/// The result points into `events`. Every pass and shot that has a place gives exactly one action.
Actions actionsOf(const Match& match, const EventList& events);

} // namespace rondo::spadl
