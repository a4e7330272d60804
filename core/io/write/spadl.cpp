#include "io/write/spadl.h"

#include "io/text/csv_cell.h"
#include "io/write/event_facts.h"
#include "io/write/spadl_actions.h"
#include "match/names.h"

#include <algorithm>
#include <span>

namespace rondo {
namespace {

// In the order of the enumerators.
constexpr std::array spadlTypes{
    "pass",         "cross",         "throw_in",    "freekick_crossed", "freekick_short", "corner_crossed",
    "corner_short", "take_on",       "foul",        "tackle",           "interception",   "shot",
    "shot_penalty", "shot_freekick", "keeper_save", "keeper_claim",     "keeper_punch",   "keeper_pick_up",
    "clearance",    "bad_touch",     "non_action",  "dribble",          "goalkick"};
constexpr std::array spadlResults{"fail", "success", "offside", "owngoal", "yellow_card", "red_card"};
constexpr std::array spadlBodyParts{"foot", "head", "other", "head/other", "foot_left", "foot_right"};

template <class Enum>
QByteArray idAndName(std::span<const char* const> names, Enum value) {
    return QByteArray::number(int(value)) + ',' + names[std::size_t(value)];
}

QString originalEventId(const Event* event) {
    return !event ? QString() : event->providerId.isEmpty() ? QString::number(event->id) : event->providerId;
}

} // namespace

QByteArray spadlCsv(const Match& match, const EventList& events, int* unplaced) {
    const spadl::Actions actions = spadl::actionsOf(match, events);
    if (unplaced)
        *unplaced = actions.unplaced;
    QByteArray csv = "game_id,original_event_id,action_id,period_id,time_seconds,team_id,player_id,start_x,start_y,"
                     "end_x,end_y,type_id,type_name,result_id,result_name,bodypart_id,bodypart_name\n";
    int actionId = 0;
    for (const spadl::Action& action : actions.placed) {
        // The schema allows no empty team or player.
        const Team team = action.player.team;
        const QString player = playerIdOf(action.player, match);
        const QString nobody = team == Team::None ? QString("unknown") : QString(keyOf(team) + "_unknown");
        const QByteArrayList cells{
            textCell(matchIdOf(match)),
            textCell(originalEventId(action.event)),
            QByteArray::number(actionId++),
            QByteArray::number(action.at.period),
            secondsCell(std::max<Micros>(0, action.at.time - match.kickOff(action.at.period).time)),
            textCell(team == Team::None ? nobody : teamIdOf(team, match)),
            textCell(player.isEmpty() ? nobody : player),
            numberCell(action.start.x, 3),
            numberCell(action.start.y, 3),
            numberCell(action.end.x, 3),
            numberCell(action.end.y, 3),
            idAndName(spadlTypes, action.type),
            idAndName(spadlResults, action.result),
            idAndName(spadlBodyParts, action.body)};
        csv += cells.join(',') + '\n';
    }
    return csv;
}

} // namespace rondo
