#include "io/write/spadl_kinds.h"

#include "io/write/event_facts.h"
#include "match/passes.h"

#include <algorithm>

namespace rondo::spadl {
namespace {

bool hasLabelGroup(const Event& event, QStringView group) {
    return std::ranges::any_of(event.labels, [&](const Label& label) { return label.group == group; });
}

/// Whether a free kick or corner was played through the air. Where no height is stated, its length decides.
bool isCrossed(const Event& event) {
    constexpr double longestShortCorner = 20;
    constexpr double longestShortFreeKick = 32; // where Opta's long balls begin
    if (event.cross || isLabelledHigh(event) || hasLabel(event, {u"Long ball"}))
        return true;
    return !hasLabelGroup(event, u"Height") &&
           distance(event.place, event.endPlace) >
               (event.setPiece == SetPiece::Corner ? longestShortCorner : longestShortFreeKick);
}

Type passType(const Event& event) {
    switch (event.setPiece) {
    case SetPiece::ThrowIn: return Type::ThrowIn;
    case SetPiece::GoalKick: return Type::GoalKick;
    case SetPiece::Corner: return isCrossed(event) ? Type::CornerCrossed : Type::CornerShort;
    case SetPiece::FreeKick: return isCrossed(event) ? Type::FreeKickCrossed : Type::FreeKickShort;
    default: return event.cross ? Type::Cross : Type::Pass;
    }
}

/// For the events whose kind only a provider's code or a label tells. A club's codes mean whatever the club likes.
Type namedType(const Event& event) {
    if (event.source != Source::Provider && event.type != EventType::Save)
        return Type::NonAction;
    switch (actionKindOf(event)) {
    case ActionKind::TakeOn: return Type::TakeOn;
    case ActionKind::Carry: return Type::Dribble;
    case ActionKind::Tackle: return Type::Tackle;
    case ActionKind::Interception:
    case ActionKind::FailedInterception:
    case ActionKind::BlockedPass: return Type::Interception;
    case ActionKind::Miscontrol: return Type::BadTouch;
    case ActionKind::Save: return Type::KeeperSave;
    case ActionKind::Claim: return Type::KeeperClaim;
    case ActionKind::Punch: return Type::KeeperPunch;
    case ActionKind::PickUp: return Type::KeeperPickUp;
    // Only StatsBomb's, which has that label, says that the goalkeeper reached the ball.
    case ActionKind::Sweep: return hasLabel(event, {u"Keeper sweeper"}) ? Type::KeeperClaim : Type::NonAction;
    default: return Type::NonAction;
    }
}

} // namespace

Type typeOf(const Event& event) {
    switch (event.type) {
    case EventType::Pass: return passType(event);
    case EventType::Shot:
        return event.setPiece == SetPiece::Penalty    ? Type::ShotPenalty
               : event.setPiece == SetPiece::FreeKick ? Type::ShotFreeKick
                                                      : Type::Shot;
    case EventType::Clearance: return Type::Clearance;
    case EventType::Foul: return Type::Foul;
    case EventType::OwnGoal: return Type::BadTouch;
    // Providers list the tackle that took the ball, which is SPADL's action for it.
    case EventType::Dispossession: return event.source == Source::Provider ? namedType(event) : Type::BadTouch;
    default: return namedType(event);
    }
}

std::optional<Result> resultOf(const Event& event, Type type) {
    if (event.type == EventType::OwnGoal)
        return Result::OwnGoal;
    if (event.type == EventType::Shot)
        return event.isGoal() ? Result::Success : Result::Fail;
    if (event.type == EventType::Pass && event.outcome != Outcome::Unknown)
        return event.outcome == Outcome::Complete ? Result::Success : Result::Fail;
    if (type == Type::Foul || type == Type::BadTouch || isLabelledFailed(event))
        return Result::Fail;
    if (event.type == EventType::Pass || (type == Type::Interception && !hasLabelGroup(event, u"Outcome")))
        return std::nullopt;
    return Result::Success;
}

Body bodyOf(const Event& event, Type type) {
    switch (bodyPartOf(event)) {
    case BodyPart::LeftFoot: return Body::LeftFoot;
    case BodyPart::RightFoot: return Body::RightFoot;
    case BodyPart::Foot: return Body::Foot;
    case BodyPart::Head: return Body::Head;
    case BodyPart::Other: return Body::Other;
    case BodyPart::Unknown: break;
    }
    return type >= Type::KeeperSave && type <= Type::KeeperPickUp ? Body::Other : Body::Foot;
}

bool isDeflection(const Event& event) {
    return event.source == Source::Provider && actionKindOf(event) == ActionKind::Deflection;
}

} // namespace rondo::spadl
