#include "ui/match/filter/filter_choices.h"

namespace rondo {

std::vector<const IndexedPlayer*> playersOf(const MatchSet& set, const QString& openId) {
    // The choice of players has narrowed the set, but must not narrow what there is to choose from.
    SetChoice choice = set.choice;
    choice.players = choice.receivers = {};
    std::map<QString, double> listed; // with their minutes
    if (!choice.team.isEmpty() && choice.whose != Whose::Opponents) {
        choice.whose = Whose::Own;
        MatchSet whole = chooseMatches(set.index, choice);
        for (const SetMember& member : whole.members)
            for (const auto& [player, key] : member.match->playerKeys)
                if (player.team == member.side && member.id() == openId)
                    listed.try_emplace(key);
        // The others' minutes are in the index, while the open match would have to be measured first.
        std::erase_if(whole.members, [&](const SetMember& member) { return member.id() == openId; });
        for (const SeasonRow& row : tableOf(whole, SeasonRows::Players))
            listed[row.playerKey] = std::fmax(0, row.tally.value(Figure::Minutes));
    }
    for (const std::set<QString>* chosen : {&set.choice.players, &set.choice.receivers})
        for (const QString& key : *chosen)
            listed.try_emplace(key);
    std::vector<const IndexedPlayer*> players;
    for (const auto& [key, minutes] : listed)
        if (const IndexedPlayer* player = set.index->findPlayer(key))
            players.push_back(player);
    std::ranges::sort(players, {},
                      [&](const IndexedPlayer* player) { return std::pair(-listed[player->key], player->name); });
    return players;
}

} // namespace rondo
