#include "match/starters.h"

#include <map>
#include <set>

namespace rondo {
namespace {

/// In the order in which they are first seen.
std::vector<PlayerKey> trackedNearTheStart(const PeriodTracks& period) {
    std::multimap<Micros, PlayerKey> arrivals;
    for (const PlayerTrack& track : period.players) {
        std::size_t frame = track.first;
        while (frame < track.endFrame() && !track.at(frame).known())
            ++frame;
        if (frame < track.endFrame())
            arrivals.emplace(period.times[frame], track.key);
    }
    std::vector<PlayerKey> players;
    for (const auto& [time, player] : arrivals)
        if (time <= arrivals.begin()->first + longestUnseen)
            players.push_back(player);
    return players;
}

} // namespace

std::vector<PlayerKey> startersOf(const Match& match, Team team) {
    std::vector<PlayerKey> starters;
    std::set<QString> passedOver{QString()};
    for (const Player& player : match.roster) {
        if (player.key.team == team && player.starts == true)
            starters.push_back(player.key);
        else if (player.key.team == team && player.starts == false)
            passedOver.insert(player.key.number);
    }
    if (!starters.empty())
        return starters;

    for (const Event& event : match.events)
        if (event.type == EventType::Substitution && event.team == team)
            passedOver.insert(event.receiver);
    const auto consider = [&](const PlayerKey& player) {
        if (player.team == team && starters.size() < playersASide && passedOver.insert(player.number).second)
            starters.push_back(player);
    };
    if (match.tracking && !match.tracking->periods.empty())
        std::ranges::for_each(trackedNearTheStart(match.tracking->periods.front()), consider);
    if (starters.empty())
        for (const Event& event : match.events)
            if (event.type != EventType::Card) // which a player on the bench can be shown
                consider(event.playerKey());
    return starters;
}

} // namespace rondo
