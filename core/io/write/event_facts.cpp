#include "io/write/event_facts.h"

#include "match/names.h"
#include <QHash>

namespace rondo {
namespace {

Point placeOrBall(Point place, Moment moment, const Match& match) {
    const PeriodTracks* tracks = match.tracks(moment.period);
    return (place.known() || !tracks ? place : tracks->placeAt(tracks->ball, moment.time)) *
           match.attackSign(Team::Home, moment.period);
}

} // namespace

Point homeRightStart(const Event& event, const Match& match) {
    return placeOrBall(event.place, event.at, match);
}

Point homeRightEnd(const Event& event, const Match& match) {
    const Point end = event.endPlace.known() || event.endTime
                          ? placeOrBall(event.endPlace, {event.at.period, event.endTime.value_or(0)}, match)
                          : Point{};
    return end.known() ? end : homeRightStart(event, match);
}

QString matchIdOf(const MatchSetup& match) {
    return match.providerId.isEmpty() ? "match" : match.providerId;
}

QString teamIdOf(Team team, const MatchSetup& match) {
    const bool hasId = team != Team::None && !match.teams[std::size_t(team)].providerId.isEmpty();
    return hasId ? match.teams[std::size_t(team)].providerId : keyOf(team);
}

QString playerIdOf(const PlayerKey& key, const MatchSetup& match) {
    const Player* player = match.findPlayer(key);
    if (player && !player->providerId.isEmpty())
        return player->providerId;
    return key.number.isEmpty() ? QString() : keyOf(key.team) + '_' + key.number;
}

} // namespace rondo
