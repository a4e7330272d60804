#include "io/write/spadl.h"

#include "io/text/csv_cell.h"
#include "io/write/event_facts.h"
#include <QHash>
#include <algorithm>
#include <span>

namespace rondo {
namespace {

// A name's place in its list is its id.
constexpr std::array<std::string_view, 23> spadlTypes{
    "pass",         "cross",         "throw_in",    "freekick_crossed", "freekick_short", "corner_crossed",
    "corner_short", "take_on",       "foul",        "tackle",           "interception",   "shot",
    "shot_penalty", "shot_freekick", "keeper_save", "keeper_claim",     "keeper_punch",   "keeper_pick_up",
    "clearance",    "bad_touch",     "non_action",  "dribble",          "goalkick"};
constexpr std::array<std::string_view, 6> spadlResults{"fail",    "success",     "offside",
                                                       "owngoal", "yellow_card", "red_card"};
constexpr std::array<std::string_view, 3> spadlBodyParts{"foot", "head", "other"};

struct SpadlAction {
    QString eventId;
    Moment at;
    PlayerKey player;
    Point start;
    Point end;
    std::string_view type;
    std::string_view result = "success";
    std::string_view bodyPart = "foot";
};

std::string_view spadlPassType(const Event& event) {
    switch (event.setPiece) {
    case SetPiece::ThrowIn: return "throw_in";
    case SetPiece::GoalKick: return "goalkick";
    case SetPiece::Corner:
        return event.cross || distance(event.place, event.endPlace) > 20 ? "corner_crossed" : "corner_short";
    case SetPiece::FreeKick: return event.cross ? "freekick_crossed" : "freekick_short";
    default: return event.cross ? "cross" : "pass";
    }
}

/// Empty for an event that is no action.
std::string_view spadlTypeOf(const Event& event) {
    static const QHash<QString, std::string_view> providerTypes{{"take on", "take_on"},
                                                                {"dribble", "take_on"},
                                                                {"tackle", "tackle"},
                                                                {"miscontrol", "bad_touch"},
                                                                {"claim", "keeper_claim"},
                                                                {"punch", "keeper_punch"},
                                                                {"keeper pick-up", "keeper_pick_up"}};
    const std::string_view named = event.source == Source::Provider ? providerTypes.value(event.code.toLower()) : "";
    switch (event.type) {
    case EventType::Pass: return spadlPassType(event);
    case EventType::Shot:
        return event.setPiece == SetPiece::Penalty    ? "shot_penalty"
               : event.setPiece == SetPiece::FreeKick ? "shot_freekick"
                                                      : "shot";
    case EventType::Clearance: return "clearance";
    case EventType::Recovery: return named.empty() ? "interception" : named;
    case EventType::Save: return named.empty() ? "keeper_save" : named;
    case EventType::Foul: return "foul";
    case EventType::OwnGoal: return "bad_touch";
    default: return named;
    }
}

std::string_view spadlResultOf(const Event& event) {
    if (event.type == EventType::OwnGoal)
        return "owngoal";
    const auto saysFailed = [](const Label& label) {
        return label.text == "Unsuccessful" || label.text == "Incomplete";
    };
    const bool failed = event.type == EventType::Shot
                            ? !event.isGoal()
                            : event.type == EventType::Foul || spadlTypeOf(event) == "bad_touch" ||
                                  event.outcome == Outcome::Lost || event.outcome == Outcome::Out ||
                                  std::ranges::any_of(event.labels, saysFailed);
    return failed ? "fail" : "success";
}

/// SPADL has offsides and cards as the result of the pass or foul before them.
void noteVerdict(const Event& event, std::vector<SpadlAction>& actions) {
    if (actions.empty() || actions.back().at.period != event.at.period)
        return;
    SpadlAction& last = actions.back();
    if (event.type == EventType::Card && last.type == "foul" && last.player == event.playerKey()) {
        last.result = sendsOff(event) ? "red_card" : "yellow_card";
    }
    const bool afterPass = std::ranges::find(spadlTypes, last.type) < std::ranges::find(spadlTypes, "take_on");
    if (event.type == EventType::Offside && afterPass && last.player.team == event.team)
        last.result = "offside";
}

/// By socceraction's rule: 3 to 60 m between two actions of one team within 10 s.
void addDribbleBefore(const SpadlAction& next, std::vector<SpadlAction>& actions) {
    if (actions.empty() || next.type == "foul" || next.bodyPart == "head")
        return;
    const SpadlAction& last = actions.back();
    const double length = distance(last.end, next.start);
    if (last.player.team == next.player.team && last.at.period == next.at.period &&
        next.at.time - last.at.time < 10 * oneSecond && length >= 3 && length <= 60)
        actions.push_back(
            {{}, last.at + (next.at.time - last.at.time) / 2, next.player, last.end, next.start, "dribble"});
}

std::vector<SpadlAction> spadlActions(const Match& match, const EventList& events) {
    const auto onSpadlPitch = [&](Point place) {
        return Point{105 * std::clamp(place.x / match.pitch.length + 0.5, 0.0, 1.0),
                     68 * std::clamp(place.y / match.pitch.width + 0.5, 0.0, 1.0)};
    };
    std::vector<SpadlAction> actions;
    for (const Event* event : events) {
        noteVerdict(*event, actions);
        const std::string_view type = spadlTypeOf(*event);
        if (type.empty() || event->team == Team::None)
            continue;
        const BodyPart part = bodyPartOf(*event);
        const SpadlAction action{event->providerId.isEmpty() ? QString::number(event->id) : event->providerId,
                                 event->at,
                                 event->playerKey(),
                                 onSpadlPitch(homeRightStart(*event, match)),
                                 onSpadlPitch(homeRightEnd(*event, match)),
                                 type,
                                 spadlResultOf(*event),
                                 spadlBodyParts[part == BodyPart::Head    ? 1
                                                : part == BodyPart::Other ? 2
                                                                          : 0]};
        if (event->setPiece == SetPiece::None)
            addDribbleBefore(action, actions);
        actions.push_back(action);
    }
    return actions;
}

QByteArray idAndName(std::span<const std::string_view> names, std::string_view name) {
    return QByteArray::number(qint64(std::ranges::find(names, name) - names.begin())) + ',' +
           QByteArray(name.data(), qsizetype(name.size()));
}

} // namespace

QByteArray spadlCsv(const Match& match, const EventList& events) {
    QByteArray csv = "game_id,original_event_id,action_id,period_id,time_seconds,team_id,player_id,start_x,start_y,"
                     "end_x,end_y,type_id,type_name,result_id,result_name,bodypart_id,bodypart_name\n";
    int actionId = 0;
    for (const SpadlAction& action : spadlActions(match, events)) {
        const QByteArrayList cells{
            textCell(matchIdOf(match)),
            textCell(action.eventId),
            QByteArray::number(actionId++),
            QByteArray::number(action.at.period),
            secondsCell(std::max<Micros>(0, action.at.time - match.kickOff(action.at.period).time)),
            textCell(teamIdOf(action.player.team, match)),
            textCell(playerIdOf(action.player, match)),
            numberCell(action.start.x, 3),
            numberCell(action.start.y, 3),
            numberCell(action.end.x, 3),
            numberCell(action.end.y, 3),
            idAndName(spadlTypes, action.type),
            idAndName(spadlResults, action.result),
            idAndName(spadlBodyParts, action.bodyPart)};
        csv += cells.join(',') + '\n';
    }
    return csv;
}

} // namespace rondo
