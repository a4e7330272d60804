#include "io/write/spadl_actions.h"

#include "io/write/event_facts.h"
#include "io/write/spadl_kinds.h"

#include <algorithm>
#include <functional>

namespace rondo::spadl {
namespace {

constexpr Pitch spadlPitch{105, 68};
// socceraction's bounds for a dribble, in metres, and for two actions of one move.
constexpr double shortestDribble = 3;
constexpr double longestDribble = 60;
constexpr Micros longestGapInMove = 10 * oneSecond;
/// Beyond this, something that was not recorded has happened before the next action.
constexpr Micros longestStoppage = 120 * oneSecond;

/// An action whose places may be unknown, and of which the next action may still tell more.
struct DraftAction : Action {
    bool resultIsOpen = false;
    bool deflected = false;

    bool is(EventType kind) const { return event->type == kind; }
    /// A recovery of no named kind is kept for now, as a NonAction.
    bool isRecovery() const { return type == Type::NonAction; }
};

bool followsWithin(const Action& action, const Action& next, Micros gap) {
    return action.at.period == next.at.period && next.at.time - action.at.time < gap;
}

bool isDribbleApart(const Action& action, const Action& next) {
    const double length = distance(action.end, next.start);
    return followsWithin(action, next, longestGapInMove) && length >= shortestDribble && length <= longestDribble;
}

DraftAction draftOf(const Event& event, Type type, const Match& match) {
    const auto onSpadlPitch = [&](Point place) {
        return Point{spadlPitch.length * std::clamp(place.x / match.pitch.length + 0.5, 0.0, 1.0),
                     spadlPitch.width * std::clamp(place.y / match.pitch.width + 0.5, 0.0, 1.0)};
    };
    const bool movesBall = event.type == EventType::Pass || event.type == EventType::Shot || type == Type::Clearance ||
                           type == Type::Dribble;
    const std::optional<Result> result = resultOf(event, type);
    return {{&event, event.at, event.playerKey(), onSpadlPitch(homeRightStart(event, match)),
             movesBall ? onSpadlPitch(homeRightEnd(event, match)) : Point{}, type, result.value_or(Result::Success),
             bodyOf(event, type)},
            !result};
}

/// Cards, offsides and deflections are no actions, but change the foul or pass before them.
void amendLastAction(const Event& event, std::vector<DraftAction>& drafts) {
    if (event.type == EventType::Card || event.type == EventType::Offside) {
        const auto last = std::find_if_not(drafts.rbegin(), drafts.rend(), std::mem_fn(&DraftAction::isRecovery));
        if (last == drafts.rend() || last->at.period != event.at.period)
            return;
        if (event.type == EventType::Card && last->type == Type::Foul && last->player == event.playerKey()) {
            last->result = sendsOff(event) ? Result::RedCard : Result::YellowCard;
        } else if (event.type == EventType::Offside && last->is(EventType::Pass) && last->player.team == event.team) {
            last->result = Result::Offside;
            last->resultIsOpen = false;
        }
    } else if (drafts.back().type == Type::Pass && drafts.back().at.period == event.at.period && isDeflection(event)) {
        drafts.back().deflected = true;
    }
}

/// Providers name their interceptions. A labelled or detected recovery is one where it ends an opponent's pass.
bool cutsOutPass(const Event& recovery, const DraftAction& last) {
    return recovery.source != Source::Provider && last.is(EventType::Pass) &&
           last.player.team == opponentOf(recovery.team) && last.event->outcome != Outcome::Complete &&
           last.event->outcome != Outcome::Out && followsWithin(last, {.at = recovery.at}, longestGapInMove);
}

std::vector<DraftAction> draftsOf(const Match& match, const EventList& events) {
    // Where the provider lists carries, a recovery says nothing more of how the ball moved.
    const bool hasCarries =
        std::ranges::any_of(events, [](const Event* event) { return typeOf(*event) == Type::Dribble; });
    std::vector<DraftAction> drafts;
    for (const Event* event : events) {
        Type type = typeOf(*event);
        const bool isPlainRecovery = type == Type::NonAction && event->type == EventType::Recovery;
        if (!drafts.empty()) {
            amendLastAction(*event, drafts);
            if (isPlainRecovery && cutsOutPass(*event, drafts.back()))
                type = Type::Interception;
        }
        if (type != Type::NonAction || (isPlainRecovery && !hasCarries))
            drafts.push_back(draftOf(*event, type, match));
    }
    return drafts;
}

/// A recovery becomes a dribble to the next action where that lies apart, and is dropped otherwise.
void turnRecoveriesIntoDribbles(std::vector<DraftAction>& drafts) {
    for (std::size_t index = 0; index + 1 < drafts.size(); ++index) {
        DraftAction& draft = drafts[index];
        const DraftAction& next = drafts[index + 1];
        if (!draft.isRecovery())
            continue;
        draft.end = draft.start;
        if (isDribbleApart(draft, next) && next.event->setPiece == SetPiece::None) {
            draft.type = Type::Dribble;
            draft.body = Body::Foot;
            draft.end = next.start;
        }
    }
    std::erase_if(drafts, [](const DraftAction& draft) { return draft.isRecovery(); });
}

/// For an action that states no end. `next` is null where none follows soon enough. It may return an unknown point.
Point impliedEnd(const DraftAction& draft, const DraftAction* next) {
    const bool playGoesOn =
        next && next->event->setPiece == SetPiece::None && followsWithin(draft, *next, longestGapInMove);
    if (draft.is(EventType::Shot)) {
        const bool wasStopped =
            playGoesOn && (draft.event->outcome == Outcome::Blocked || next->type == Type::KeeperSave);
        if (wasStopped && next->start.known())
            return next->start;
        const Team team = draft.player.team;
        const bool attacksRight = team == Team::None ? draft.start.x > spadlPitch.length / 2 : team == Team::Home;
        return {attacksRight ? spadlPitch.length : 0, spadlPitch.width / 2};
    }
    const bool leadsToNext = draft.type == Type::Clearance ||
                             (draft.is(EventType::Pass) && next && (playGoesOn || next->type == Type::ThrowIn));
    return next && leadsToNext ? next->start : Point{};
}

void completeFromNext(DraftAction& draft, DraftAction* next) {
    const bool ballIsKept = next && next->player.team == draft.player.team;
    if (draft.resultIsOpen)
        draft.result = ballIsKept ? Result::Success : Result::Fail;
    if (draft.deflected && next && next->start.known() && draft.result != Result::Offside) {
        draft.end = next->start;
        draft.result = ballIsKept && next->event->setPiece == SetPiece::None ? Result::Success : draft.result;
    }
    if (!draft.start.known() && draft.type == Type::Foul && next && next->event->setPiece == SetPiece::FreeKick)
        draft.start = next->start;
    if (!draft.end.known())
        draft.end = impliedEnd(draft, next);
    if (!draft.end.known())
        draft.end = draft.start;
    if (draft.is(EventType::Shot) && next && next->type == Type::KeeperSave && !next->start.known())
        next->start = draft.end;
}

/// socceraction adds none before a foul, a header or a shot from open play.
bool hasDribbleBetween(const Action& action, const Action& next) {
    return action.player.team == next.player.team && next.player.team != Team::None && next.type != Type::Foul &&
           next.type != Type::Shot && next.body != Body::Head && isDribbleApart(action, next);
}

} // namespace

Actions actionsOf(const Match& match, const EventList& events) {
    std::vector<DraftAction> drafts = draftsOf(match, events);
    turnRecoveriesIntoDribbles(drafts);
    Actions actions;
    for (std::size_t index = 0; index < drafts.size(); ++index) {
        DraftAction& draft = drafts[index];
        const bool hasNext = index + 1 < drafts.size() && followsWithin(draft, drafts[index + 1], longestStoppage);
        completeFromNext(draft, hasNext ? &drafts[index + 1] : nullptr);
        if (!draft.start.known()) {
            ++actions.unplaced;
            continue;
        }
        if (index > 0 && drafts[index - 1].start.known() && hasDribbleBetween(drafts[index - 1], draft)) {
            const Action& last = drafts[index - 1];
            actions.placed.push_back({nullptr, last.at + (draft.at.time - last.at.time) / 2, draft.player, last.end,
                                      draft.start, Type::Dribble});
        }
        actions.placed.push_back(static_cast<const Action&>(draft));
    }
    return actions;
}

} // namespace rondo::spadl
