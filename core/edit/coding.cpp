#include "edit/coding.h"

#include "edit/event_edits.h"
#include "match/complete_events.h"
#include "match/qualifiers.h"

#include <algorithm>

namespace rondo {
namespace {

const Code* spanCodeNamed(const CodeLayout& layout, const SpanName& name) {
    const auto found = std::ranges::find_if(
        layout.codes, [&](const Code& code) { return isSpanCode(code) && code.spanName() == name; });
    return found == layout.codes.end() ? nullptr : &*found;
}

bool isPlacedShot(const Event& event) {
    return event.type == EventType::Shot && event.team != Team::None && event.place.known() &&
           event.at.period != shootOutPeriod;
}

} // namespace

bool isSpanCode(const Code& code) {
    return code.span && code.type == EventType::Other;
}

void endSpanAt(Match& match, EventId id, Moment now) {
    Event* span = match.findEvent(id);
    if (!span)
        return;
    const Stretch period = match.findPeriod(span->at.period)->span;
    const Micros other = std::clamp(now, period.start(), Moment{period.period, period.end - 1}).time;
    span->endTime = std::max(span->at.time, other);
    span->at.time = std::min(span->at.time, other);
}

void switchSpans(Match& match, const Code& code, const OpenSpans& open, Moment now) {
    std::vector<const Code*> running; // because of this press
    if (isSpanCode(code))
        running.push_back(&code);
    const auto excludedByRunning = [&](const Code& other) {
        return !other.exclusive.isEmpty() && std::ranges::any_of(running, [&](const Code* span) {
            return span->exclusive == other.exclusive && span->spanName() != other.spanName();
        });
    };
    for (const SpanName& name : code.starts) {
        const Code* span = spanCodeNamed(match.codes, name);
        if (!span || excludedByRunning(*span) || std::ranges::count(running, name, &Code::spanName) > 0)
            continue;
        running.push_back(span);
        if (std::ranges::count(open, name, &OpenSpan::name) == 0)
            match.events.push_back({.at = now, .team = name.team, .code = name.name});
    }
    for (const OpenSpan& span : open) {
        const Code* own = spanCodeNamed(match.codes, span.name);
        const auto stopsIt = [&](const Code* other) { return std::ranges::count(other->stops, span.name) > 0; };
        const bool isStopped = (stopsIt(&code) || std::ranges::any_of(running, stopsIt)) &&
                               std::ranges::count(running, span.name, &Code::spanName) == 0;
        // One that starts later, as after a step back in the video, is not running at this moment.
        if ((isStopped || (own && excludedByRunning(*own))) && match.findEvent(span.id)->at <= now)
            endSpanAt(match, span.id, now);
    }
}

QuickLabel codedEvent(const Match& match, const Code& code, Moment pressed, double speed, Team lastTeam) {
    if (isSpanCode(code))
        return {{.at = pressed, .team = code.team, .code = code.name}};
    QuickLabel made = quickLabel(match, code, pressed, speed);
    Event& event = made.event;
    if (code.team != Team::None) {
        if (made.rival && made.rival->team != code.team)
            made.rival.reset();
        if (event.team != code.team && made.rival)
            event = *std::exchange(made.rival, std::nullopt);
        else if (event.team != code.team)
            setEventPlayer(event, {code.team, {}});
    } else if (!match.tracking && code.type != EventType::Out && code.type != EventType::Other) {
        event.team = lastTeam;
    }
    if (canRestartPlay(code.type)) {
        event.setPiece = code.setPiece;
        if (made.rival)
            made.rival->setPiece = code.setPiece;
    }
    return made;
}

const Event* shotEndedBy(const Match& stated, const Event& event, const Code& code, Moment pressed) {
    constexpr Micros longestShot = 5 * oneSecond;
    constexpr Micros longestPenalty = 120 * oneSecond;
    // A shot may have snapped to a touch just after its key was pressed.
    const Micros ahead = stated.tracking ? 3 * oneSecond / 2 : 0;
    if (event.type != EventType::Shot || event.outcome == Outcome::Unknown)
        return nullptr;
    auto next = std::ranges::upper_bound(stated.events, pressed + ahead, {}, &Event::at);
    for (; next != stated.events.begin() && next[-1].at > pressed - longestPenalty; --next) {
        const Event& shot = next[-1];
        if (!shot.confirmed() || !(isOnBall(shot) || stopsPlay(shot)))
            continue;
        const bool isRecent =
            shot.at > pressed - longestShot || (shot.setPiece == SetPiece::Penalty && shot.outcome == Outcome::Unknown);
        const bool isOtherTeam = code.team != Team::None && shot.team == opponentOf(code.team);
        const bool isRebound = event.at > shot.at && event.team == shot.team && !event.player.isEmpty() &&
                               !shot.player.isEmpty() && event.player != shot.player;
        const bool mayEndSo = shot.outcome == Outcome::Unknown || shot.outcome == event.outcome;
        return shot.type == EventType::Shot && isRecent && mayEndSo && !isOtherTeam && !isRebound ? &shot : nullptr;
    }
    return nullptr;
}

bool canDescribe(const Event& event, const Descriptor& descriptor) {
    const LabelButton& button = descriptor.button;
    if (event.source == Source::Measured)
        return false;
    if (button.outcome != Outcome::Unknown)
        return std::ranges::count(outcomesOf(event.type), button.outcome) > 0;
    if (button.setPiece != SetPiece::None)
        return canRestartPlay(event.type);
    return !button.cross || event.type == EventType::Pass;
}

bool hasDescriptor(const Event& event, const Descriptor& descriptor) {
    const LabelButton& button = descriptor.button;
    if (button.outcome != Outcome::Unknown)
        return event.outcome == button.outcome;
    if (button.setPiece != SetPiece::None)
        return event.setPiece == button.setPiece;
    return button.cross ? event.cross : std::ranges::count(event.labels, Label{descriptor.group, button.text}) > 0;
}

void setDescriptor(Event& event, const Descriptor& descriptor, bool present) {
    const LabelButton& button = descriptor.button;
    if (!canDescribe(event, descriptor) || hasDescriptor(event, descriptor) == present)
        return;
    if (button.outcome != Outcome::Unknown) {
        setEventOutcome(event, present ? button.outcome : Outcome::Unknown);
    } else if (button.setPiece != SetPiece::None) {
        event.setPiece = present ? button.setPiece : SetPiece::None;
    } else if (button.cross) {
        event.cross = present;
    } else {
        if (descriptor.single && present)
            std::erase_if(event.labels, [&](const Label& label) { return label.group == descriptor.group; });
        setEventLabel(event, {descriptor.group, button.text}, present);
        // A provider's word for the body part would count before the person's.
        if (event.shot && bodyPartOf({.labels = {{descriptor.group, button.text}}}) != BodyPart::Unknown)
            event.shot->bodyPart.clear();
    }
}

std::optional<double> doubtfulShotDistance(const MatchSetup& match, const Event& event) {
    if (!isPlacedShot(event))
        return std::nullopt;
    constexpr double beyondHalfway = 5; // metres
    const int sign = match.attackSign(event.team, event.at.period);
    return event.place.x * sign < -beyondHalfway ? std::optional(distance(event.place, match.pitch.goal(sign)))
                                                 : std::nullopt;
}

void turnDirectionOfPlay(Match& match, int period) {
    std::set<int> borneOut;
    for (const Event& event : match.events)
        if (isPlacedShot(event) && !doubtfulShotDistance(match, event))
            borneOut.insert(event.at.period);
    for (Period& each : match.periods)
        if (each.number() == period || !borneOut.contains(each.number()))
            each.homeAttacksRight = !each.homeAttacksRight;
}

} // namespace rondo
