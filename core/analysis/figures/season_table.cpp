#include "analysis/figures/season_table.h"

#include "match/identity.h"
#include "match/player_names.h"

#include <algorithm>

namespace rondo {

std::vector<SeasonRow> seasonTable(std::span<const SeasonMatchFigures> matches, SeasonRows rows) {
    std::vector<const MatchSetup*> setups;
    for (const SeasonMatchFigures& entry : matches)
        setups.push_back(&entry.match);
    const Identities identities(setups);

    std::vector<SeasonRow> table;
    std::map<QString, QString> teamNames;
    std::map<std::pair<QString, QString>, std::size_t> places;
    const auto add = [&](const QString& teamKey, const QString& playerKey, SeasonRow row) {
        if (const auto [place, isNew] = places.try_emplace({teamKey, playerKey}, table.size()); isNew)
            table.push_back(std::move(row));
        else
            table[place->second].tally.add(row.tally);
    };
    for (const SeasonMatchFigures& entry : matches) {
        const MatchSetup& match = entry.match;
        for (const Team team : bothTeams) {
            const Tally& tally = entry.figures.of(team);
            if (std::isnan(tally.value(Figure::Matches)))
                continue;
            const bool needsMatch = match.teams[std::size_t(team)].name.isEmpty() && matches.size() > 1;
            const QString teamKey = identities.team(match, team);
            const QString name =
                teamNames.try_emplace(teamKey, match.teamName(team) + (needsMatch ? ", " + entry.name : QString()))
                    .first->second;
            if (rows == SeasonRows::TeamsInMatches)
                table.push_back({name, {}, tally, entry.name, match.date, match.teamName(opponentOf(team))});
            else if (rows == SeasonRows::Teams)
                add(teamKey, {}, {name, {}, tally});
            for (const auto& [player, own] : entry.figures.players)
                if (rows == SeasonRows::Players && player.team == team)
                    add(teamKey, identities.player(match, player), {name, personOf(match, player), own});
        }
    }
    std::ranges::stable_sort(table, {}, [rows](const SeasonRow& row) {
        return rows == SeasonRows::TeamsInMatches ? std::tie(row.date, row.match) : std::tie(row.team, row.player);
    });
    return table;
}

} // namespace rondo
