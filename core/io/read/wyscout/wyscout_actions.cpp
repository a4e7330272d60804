#include "base/tr.h"
#include "io/read/events/provider_words.h"
#include "io/read/wyscout/wyscout_json.h"
#include "match/kick_off.h"

#include <QVarLengthArray>

// Ids, tags and names are those of Wyscout's API, versions 2 and 3. Codes are Opta's where both have the action.
namespace rondo::wyscout {
namespace {

namespace tag {
constexpr Id goal = 101, ownGoal = 102, assist = 301, keyPass = 302, leftFoot = 401, rightFoot = 402, headOrBody = 403;
constexpr Id takeOnLeft = 503, takeOnRight = 504, lost = 701, won = 703, high = 801, low = 802, through = 901;
constexpr Id missedBall = 1302, interception = 1401, slidingTackle = 1601, red = 1701, yellow = 1702;
constexpr Id secondYellow = 1703, accurate = 1801, inaccurate = 1802, counter = 1901, blocked = 2101;
} // namespace tag

/// Version 2's numbered tags, or version 3's secondary types.
template <class Tag>
struct Tags : QVarLengthArray<Tag, 12> {
    bool has(Tag wanted) const { return this->contains(wanted); }
    std::optional<bool> either(Tag yes, Tag no) const {
        return has(yes) || has(no) ? std::optional(has(yes)) : std::nullopt;
    }
};

Point pointOf(const JsonView& position) {
    return {numberOf(position["x"]), numberOf(position["y"])};
}

std::optional<bool> flagOf(const JsonView& value) {
    return value.isTrue() || value.isFalse() ? std::optional(value.isTrue()) : std::nullopt;
}

Outcome passOutcomeOf(std::optional<bool> accurate) {
    return !accurate ? Outcome::Unknown : *accurate ? Outcome::Complete : Outcome::Lost;
}

void setVersion2Kind(Id kind, Id subKind, const Tags<Id>& tags, Action& action) {
    using enum EventType;
    const auto set = [&](EventType type, SetPiece setPiece = SetPiece::None) {
        action.type = type;
        action.setPiece = setPiece;
    };
    const auto name = [&](QString code) { action.code = std::move(code); };
    const bool takesOn = tags.has(tag::takeOnLeft) || tags.has(tag::takeOnRight);
    if (kind == 1 && subKind != 11 && tags.has(tag::slidingTackle) && tags.has(tag::won))
        return name(QStringLiteral("Tackle"));
    switch (subKind) {
    case 10: return name(QStringLiteral("Aerial"));
    case 11: return name(takesOn ? QStringLiteral("Take on") : QStringLiteral("Attacking duel"));
    case 12: return name(QStringLiteral("Defending duel"));
    case 13: return name(QStringLiteral("Loose ball duel"));
    // No free kick follows these four.
    case 22: return name(QStringLiteral("Late card"));
    case 23: return name(QStringLiteral("Foul out of play"));
    case 24: return name(QStringLiteral("Protest"));
    case 26: return name(QStringLiteral("Time wasting"));
    case 30: return set(Pass, SetPiece::Corner);
    case 31:
    case 32: return set(Pass, SetPiece::FreeKick);
    case 33: return set(Shot, SetPiece::FreeKick);
    case 34: return set(Pass, SetPiece::GoalKick);
    case 35: return set(Shot, SetPiece::Penalty);
    case 36: return set(Pass, SetPiece::ThrowIn);
    case 50: return set(Out);
    case 51: return name(QStringLiteral("Whistle"));
    case 70: return name(QStringLiteral("Carry"));
    case 71: return set(Clearance);
    case 72: return tags.has(tag::missedBall) ? name(QStringLiteral("Miscontrol")) : set(Touch);
    default: break;
    }
    switch (kind) {
    case 2: return set(Foul);
    case 4: return name(QStringLiteral("Keeper sweeper"));
    case 6: return set(Offside);
    case 8: return set(Pass);
    case 9: return set(Save);
    case 10: return set(Shot);
    default: return name(QString("Wyscout type %1/%2").arg(kind).arg(subKind));
    }
}

void describeVersion2Kick(Id subKind, const Tags<Id>& tags, Action& action) {
    constexpr Id freeKickCross = 32, cross = 80, handPass = 81, headPass = 82, highPass = 83, launch = 84;
    const std::optional<bool> accurate = tags.either(tag::accurate, tag::inaccurate);
    if (action.type == EventType::Pass) {
        action.outcome = passOutcomeOf(accurate);
        action.cross = subKind == cross || subKind == freeKickCross;
        action.high = subKind == highPass || subKind == launch ? true : tags.either(tag::high, tag::low);
    } else if (tags.has(tag::goal) || tags.has(tag::blocked)) {
        action.outcome = tags.has(tag::goal) ? Outcome::Goal : Outcome::Blocked;
    } else if (accurate) {
        action.outcome = *accurate ? Outcome::Saved : Outcome::OffTarget;
    }
    if (subKind == headPass || tags.has(tag::headOrBody))
        action.bodyPart = BodyPart::Head;
    else if (subKind == handPass)
        action.bodyPart = BodyPart::Other;
    else if (const std::optional<bool> left = tags.either(tag::leftFoot, tag::rightFoot))
        action.bodyPart = *left ? BodyPart::LeftFoot : BodyPart::RightFoot;
}

using Words = Tags<std::string_view>;

void describeVersion3Duel(const JsonView& event, const Words& words, Action& action) {
    const JsonView ground = event["groundDuel"];
    if (words.has("aerial_duel")) {
        action.code = QStringLiteral("Aerial");
        action.won = flagOf(event["aerialDuel"]["firstTouch"]);
    } else if (words.has("offensive_duel")) {
        action.code = words.has("dribble") ? QStringLiteral("Take on") : QStringLiteral("Attacking duel");
        action.won = flagOf(ground["keptPossession"]);
    } else {
        action.won = ground["recoveredPossession"].isTrue() ? true : flagOf(ground["stoppedProgress"]);
        action.code = words.has("sliding_tackle") && action.won == true ? QStringLiteral("Tackle")
                      : words.has("defensive_duel")                     ? QStringLiteral("Defending duel")
                                                                        : QStringLiteral("Loose ball duel");
    }
}

void describeVersion3Shot(const JsonView& shot, const Words& words, Action& action) {
    action.type = EventType::Shot;
    if (shot["isGoal"].isTrue() || words.has("goal") || words.has("penalty_goal"))
        action.outcome = Outcome::Goal;
    else if (shot["goalZone"].text() == "bc")
        action.outcome = Outcome::Blocked;
    else if (const std::optional<bool> onTarget = flagOf(shot["onTarget"]))
        action.outcome = *onTarget ? Outcome::Saved : Outcome::OffTarget;
    const std::string_view part = shot["bodyPart"].text();
    action.bodyPart = part == "left_foot"       ? BodyPart::LeftFoot
                      : part == "right_foot"    ? BodyPart::RightFoot
                      : part == "head_or_other" ? BodyPart::Head
                                                : BodyPart::Unknown;
    action.xg = numberOf(shot["xg"]);
}

void describeVersion3Pass(const JsonView& pass, const Words& words, Action& action) {
    action.type = EventType::Pass;
    action.outcome = passOutcomeOf(flagOf(pass["accurate"]));
    action.end = pointOf(pass["endLocation"]);
    if (action.outcome == Outcome::Complete)
        action.receiver = idOf(pass["recipient"]["id"]);
    action.cross = words.has("cross") || words.has("free_kick_cross");
    if (const std::string_view height = pass["height"].text(); height == "high" || height == "low")
        action.high = height == "high";
    action.bodyPart = words.has("head_pass")   ? BodyPart::Head
                      : words.has("hand_pass") ? BodyPart::Other
                                               : BodyPart::Unknown;
}

void setVersion3Kind(std::string_view kind, const JsonView& event, const Words& words, Action& action) {
    using enum EventType;
    static const std::map<std::string_view, SetPiece> restarts{
        {"corner", SetPiece::Corner},    {"free_kick", SetPiece::FreeKick}, {"goal_kick", SetPiece::GoalKick},
        {"throw_in", SetPiece::ThrowIn}, {"penalty", SetPiece::Penalty},    {"postmatch_penalty", SetPiece::Penalty}};
    static const std::map<std::string_view, EventType> types{{"clearance", Clearance}, {"interception", Touch},
                                                             {"offside", Offside},     {"own_goal", OwnGoal},
                                                             {"shot_against", Save},   {"touch", Touch}};
    if (const auto restart = restarts.find(kind); restart != restarts.end())
        action.setPiece = restart->second;
    if (words.has("shot_block"))
        action.code = QStringLiteral("Block");
    else if (const auto type = types.find(kind);
             type != types.end() && (type->second != Touch || !event["pass"].isObject()))
        action.type = type->second;
    else if (kind == "shot" || action.setPiece == SetPiece::Penalty || event["shot"].isObject())
        describeVersion3Shot(event["shot"], words, action);
    else if (kind == "pass" || action.setPiece != SetPiece::None || event["pass"].isObject())
        describeVersion3Pass(event["pass"], words, action);
    else if (kind == "duel")
        describeVersion3Duel(event, words, action);
    else if (kind == "infraction" && (words.has("foul") || words.has("penalty_foul")))
        action.type = Foul;
    else if (words.has("ball_out"))
        action.type = Out;
    else
        action.code = kind == "acceleration"      ? QStringLiteral("Carry")
                      : kind == "goalkeeper_exit" ? QStringLiteral("Keeper sweeper")
                                                  : sentenceCase(toText(kind).replace('_', ' '));
}

} // namespace

Action version2Action(const JsonView& event) {
    // The API gives the numbers of the types as their names, and the open data beside them.
    const auto numbered = [&](std::string_view idKey, std::string_view nameKey) {
        const Id id = idOf(event[idKey]);
        return id != 0 ? id : idOf(event[nameKey]);
    };
    const Id kind = numbered("eventId", "eventName");
    const Id subKind = numbered("subEventId", "subEventName");
    if (kind == 0)
        throw BadRecord(Tr::tr("it has no type"));
    Tags<Id> tags;
    event["tags"].forEach([&](const JsonView& entry) { tags.push_back(idOf(entry["id"])); });
    const JsonView positions = event["positions"];
    Action action{.id = idOf(event["id"]),
                  .at = {periodOf(event["matchPeriod"].text()), checkedTime(numberOf(event["eventSec"]))},
                  .team = idOf(event["teamId"]),
                  .player = idOf(event["playerId"]),
                  .place = pointOf(positions.at(0)),
                  .end = pointOf(positions.at(1))};
    setVersion2Kind(kind, subKind, tags, action);
    action.concedes = action.type == EventType::Save && tags.has(tag::goal) && !tags.has(tag::ownGoal);
    if (tags.has(tag::ownGoal) || (tags.has(tag::goal) && !action.concedes)) { // also a corner that goes straight in
        action.type = tags.has(tag::ownGoal) ? EventType::OwnGoal : EventType::Shot;
        action.code.clear();
    }
    if (action.type == EventType::Pass || action.type == EventType::Shot)
        describeVersion2Kick(subKind, tags, action);
    action.card = tags.has(tag::secondYellow) ? CardColour::SecondYellow
                  : tags.has(tag::red)        ? CardColour::Red
                  : tags.has(tag::yellow)     ? CardColour::Yellow
                                              : CardColour::Unknown;
    action.won = tags.either(tag::won, tag::lost);
    action.through = tags.has(tag::through);
    action.assist = tags.has(tag::assist);
    action.keyPass = tags.has(tag::keyPass);
    action.counter = tags.has(tag::counter);
    action.intercepts = tags.has(tag::interception);
    return action;
}

Action version3Action(const JsonView& event) {
    const std::string_view kind = event["type"]["primary"].text();
    if (kind.empty())
        throw BadRecord(Tr::tr("it has no type"));
    Words words;
    event["type"]["secondary"].forEach([&](const JsonView& word) { words.push_back(word.text()); });
    const int period = periodOf(event["matchPeriod"].text());
    const Micros onClock = checkedTime(parseClock(event["matchTimestamp"].text()));
    Action action{.id = idOf(event["id"]),
                  .at = {period, onClock - (clockRunsOn(period, onClock) ? stadiumKickOff(period) : 0)},
                  .team = idOf(event["team"]["id"]),
                  .player = idOf(event["player"]["id"]),
                  .place = pointOf(event["location"])};
    setVersion3Kind(kind, event, words, action);
    if (action.type != EventType::Pass) {
        action.end = pointOf(event["carry"]["endLocation"]);
        action.carries = action.end.known() && kind != "acceleration";
    }
    const bool isYellow = words.has("yellow_card") || event["infraction"]["yellowCard"].isTrue();
    if (words.has("red_card") || event["infraction"]["redCard"].isTrue())
        action.card = isYellow ? CardColour::SecondYellow : CardColour::Red;
    else if (isYellow)
        action.card = CardColour::Yellow;
    action.through = words.has("through_pass");
    action.assist = words.has("assist");
    action.keyPass = words.has("shot_assist");
    event["possession"]["types"].forEach(
        [&](const JsonView& type) { action.counter |= type.text() == "counterattack"; });
    action.intercepts = (kind == "interception" || words.has("interception")) && !words.has("shot_block");
    action.recovers = words.has("recovery");
    action.concedes = action.type == EventType::Save && std::ranges::any_of(words, [](std::string_view word) {
                          return word.find("conceded") != std::string_view::npos;
                      });
    return action;
}

} // namespace rondo::wyscout
