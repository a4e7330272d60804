#include "io/write/event_facts.h"

#include "match/names.h"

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
    return event.endPlace.known() || event.endTime
               ? placeOrBall(event.endPlace, {event.at.period, event.endTime.value_or(0)}, match)
               : Point{};
}

QString matchIdOf(const MatchSetup& match) {
    // Exports of 0.1.0 wrote this for every match without a provider's id, and it comes back as one.
    const QString standIn = "match";
    if (!match.providerId.isEmpty() && match.providerId != standIn)
        return match.providerId;
    return match.id.isEmpty() ? standIn : match.id;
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
