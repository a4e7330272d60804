#include "analysis/figures/pass_network.h"

#include <algorithm>

namespace rondo {

PassNetwork passNetwork(const MatchFacts& facts, const EventList& events, Team team) {
    const EventList passes = eventsWhere(events, [&](const Event& event) {
        return event.type == EventType::Pass && event.team == team && event.outcome == Outcome::Complete &&
               event.setPiece != SetPiece::KickOff && event.setPiece != SetPiece::Corner && !event.player.isEmpty() &&
               !event.receiver.isEmpty() && event.player != event.receiver && event.place.known() &&
               event.endPlace.known();
    });
    std::map<PlayerKey, PassNetwork::Node> byPlayer;
    const auto involve = [&](const PlayerKey& player, Point place, const Event* pass) {
        PassNetwork::Node& node = byPlayer.try_emplace(player, PassNetwork::Node{player, {0, 0}}).first->second;
        node.passes.push_back(pass);
        node.place = node.place + (place - node.place) / double(node.passes.size());
    };
    for (const Event* pass : passes) {
        involve(pass->playerKey(), facts.of(*pass).from, pass);
        involve({team, pass->receiver}, facts.of(*pass).to, pass);
    }

    PassNetwork network;
    for (auto& entry : byPlayer)
        network.nodes.push_back(std::move(entry.second));
    std::ranges::stable_sort(network.nodes, std::greater(), [&](const PassNetwork::Node& node) {
        return facts.match().matchClock(node.passes.back()->at) - facts.match().matchClock(node.passes.front()->at);
    });
    network.nodes.resize(std::min<std::size_t>(network.nodes.size(), 11));

    const auto nodeOf = [&](const QString& number) {
        return std::size_t(std::ranges::find(network.nodes, PlayerKey{team, number}, &PassNetwork::Node::player) -
                           network.nodes.begin());
    };
    std::map<std::pair<std::size_t, std::size_t>, EventList> byPair;
    for (const Event* pass : passes)
        byPair[std::minmax({nodeOf(pass->player), nodeOf(pass->receiver)})].push_back(pass);
    for (auto& [pair, between] : byPair)
        if (pair.second < network.nodes.size())
            network.links.push_back({pair.first, pair.second, std::move(between)});
    std::ranges::stable_sort(network.links, std::greater(),
                             [](const PassNetwork::Link& link) { return link.passes.size(); });
    return network;
}

} // namespace rondo
