#include "match/complete_events.h"

#include "match/counted_events.h"
#include "match/passes.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr Micros longestShot = 2 * oneSecond;
constexpr Micros longestRestart = 60 * oneSecond;
constexpr Micros longestCelebration = 180 * oneSecond;

bool tellsWhereTheBallWent(const Event& event) {
    return isOnBall(event) || stopsPlay(event) || event.type == EventType::Unclear;
}

Outcome passOutcome(const Event& pass, const Event& next) {
    const Micros delay = next.at.time - pass.at.time;
    if (next.setPiece == SetPiece::ThrowIn || next.setPiece == SetPiece::GoalKick || next.setPiece == SetPiece::Corner)
        return delay <= longestRestart ? Outcome::Out : Outcome::Unknown;
    if (delay > longestFlight || next.setPiece != SetPiece::None)
        return Outcome::Unknown;
    if (next.type == EventType::Out)
        return Outcome::Out;
    if (!isOnBall(next) || pass.team == Team::None || next.team == Team::None)
        return Outcome::Unknown;
    if (next.team != pass.team || next.type == EventType::Recovery)
        return Outcome::Lost;
    return next.player != pass.player || next.type == EventType::Reception ? Outcome::Complete : Outcome::Unknown;
}

/// Whether the pass ended where `next` took place, although `next` cannot tell how it ended: an unclear touch, or a
/// tackle on its receiver.
bool endsAtDoubtfulTouch(const Event& pass, const Event& next) {
    if (next.at.time - pass.at.time > longestFlight || pass.outcome == Outcome::Out ||
        (!next.player.isEmpty() && next.playerKey() == pass.playerKey()))
        return false;
    return next.type == EventType::Unclear || (next.type == EventType::Recovery && pass.outcome == Outcome::Complete);
}

void completePass(Event& pass, const Event& next) {
    const Outcome seen = passOutcome(pass, next);
    if (pass.outcome == Outcome::Unknown)
        pass.outcome = seen;
    if (next.setPiece != SetPiece::None)
        return;
    if (seen == Outcome::Unknown || seen != pass.outcome) {
        if (!pass.endPlace.known() && endsAtDoubtfulTouch(pass, next))
            pass.endPlace = next.place;
        return;
    }
    if (seen == Outcome::Complete && pass.receiver.isEmpty())
        pass.receiver = next.player;
    if (!pass.endPlace.known())
        pass.endPlace = next.place;
    if (!pass.endTime && next.type != EventType::Pass && next.type != EventType::Shot)
        pass.endTime = next.at.time;
}

Outcome shotOutcome(const Match& match, const Event& shot, const Event& next) {
    const Micros delay = next.at.time - shot.at.time;
    if (shot.team == Team::None || next.team != opponentOf(shot.team))
        return Outcome::Unknown;
    if (next.setPiece == SetPiece::KickOff && delay <= longestCelebration)
        return Outcome::Goal;
    if (next.setPiece == SetPiece::GoalKick && delay <= longestRestart)
        return Outcome::OffTarget;
    if (next.type == EventType::Save && delay <= longestFlight)
        return Outcome::Saved;
    const Player* winner = next.type == EventType::Recovery ? match.findPlayer(next.playerKey()) : nullptr;
    if (winner && winner->goalkeeper && delay <= longestShot)
        return Outcome::Saved;
    return Outcome::Unknown;
}

} // namespace

bool canRestartPlay(EventType type) {
    return type == EventType::Pass || type == EventType::Shot || type == EventType::Clearance;
}

bool isOnBall(const Event& event) {
    constexpr std::array types{EventType::Pass,     EventType::Reception, EventType::Shot, EventType::Clearance,
                               EventType::Recovery, EventType::Save,      EventType::Touch};
    return std::ranges::find(types, event.type) != types.end();
}

bool stopsPlay(const Event& event) {
    return event.type == EventType::Out || event.type == EventType::Foul || event.type == EventType::Offside ||
           event.type == EventType::OwnGoal;
}

Point trackedPlace(const Match& match, const Event& event) {
    constexpr double reach = 1.5; // metres
    const PeriodTracks* tracks = match.tracks(event.at.period);
    if (!tracks)
        return {};
    const PlayerTrack* player = tracks->find(event.playerKey());
    const Point place = player ? tracks->placeAt(*player, event.at.time) : Point{};
    const Point ball = tracks->placeAt(tracks->ball, event.at.time);
    return !place.known() || (event.type == EventType::Shot && distance(ball, place) <= reach) ? ball : place;
}

void completeEvents(const Match& match, const std::vector<Event*>& counted) {
    const Event* following = nullptr;
    for (std::size_t index = counted.size(); index-- > 0;) {
        Event& event = *counted[index];
        if (!tellsWhereTheBallWent(event))
            continue;
        if (!event.place.known())
            event.place = trackedPlace(match, event);
        if (following && following->at.period == event.at.period && event.at.period != shootOutPeriod) {
            if (event.type == EventType::Pass)
                completePass(event, *following);
            else if (event.type == EventType::Shot && event.outcome == Outcome::Unknown)
                event.outcome = shotOutcome(match, event, *following);
        }
        // Some labels have the taker of a restart "recover" the dead ball first.
        if (!following || following->setPiece == SetPiece::None || following->at != event.at)
            following = &event;
    }
}

} // namespace rondo
