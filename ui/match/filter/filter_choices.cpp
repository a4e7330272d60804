#include "ui/match/filter/filter_choices.h"

namespace rondo {

std::vector<const IndexedPlayer*> playersOf(const MatchSet& set) {
    // The choice of players has narrowed the set, but must not narrow what there is to choose from.
    SetChoice choice = set.choice;
    choice.players = choice.receivers = {};
    std::map<QString, int> listed;
    if (!choice.team.isEmpty() && choice.whose != Whose::Opponents)
        for (const SetMember& member : chooseMatches(set.index, choice).members)
            for (const Player& player : member.match->setup.roster)
                if (player.key.team == member.side)
                    listed[member.match->playerKey(player.key)] += player.starts.value_or(true) ? 2 : 1;
    for (const std::set<QString>* chosen : {&set.choice.players, &set.choice.receivers})
        for (const QString& key : *chosen)
            listed.try_emplace(key);
    std::vector<const IndexedPlayer*> players;
    for (const auto& [key, count] : listed)
        if (const IndexedPlayer* player = set.index->findPlayer(key))
            players.push_back(player);
    std::ranges::sort(players, {},
                      [&](const IndexedPlayer* player) { return std::pair(-listed[player->key], player->name); });
    return players;
}

} // namespace rondo
