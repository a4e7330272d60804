#include "analysis/xg/shot_totals.h"

namespace rondo {
namespace {

/// Team::None where it does not play.
Team sameTeamIn(const MatchSetup& match, Team team, const MatchSetup& origin) {
    if (team == Team::None || origin.teams[std::size_t(team)].name.isEmpty())
        return team;
    for (const Team side : {team, opponentOf(team)})
        if (match.teamName(side) == origin.teamName(team))
            return side;
    return Team::None;
}

std::vector<ShotTotals> totalsOf(std::span<const MatchShots> matches, bool byPlayer) {
    std::map<std::pair<QString, QString>, ShotTotals> totals;
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const MatchSetup& match = matches[index].match;
        const auto entryOf = [&](const PlayerKey& key) -> ShotTotals& {
            const Player* player = byPlayer ? match.findPlayer(key) : nullptr;
            const QString name = byPlayer ? personOf(match, key) : QString();
            // The provider's id joins a full name with a nickname, and parts namesakes.
            const QString identity =
                player && !player->providerId.isEmpty() && !player->name.isEmpty() ? player->providerId : name;
            return totals.try_emplace({match.teamName(key.team), identity}, ShotTotals{name, match.teamName(key.team)})
                .first->second;
        };
        for (std::size_t number = 0; number < matches[index].shots.size(); ++number) {
            const Shot& shot = matches[index].shots[number];
            ShotTotals& entry = entryOf(shot.event.playerKey());
            entry.shots.push_back({index, number});
            entry.goals += shot.event.isGoal();
            entry.xg += shot.xgOrZero();
            entry.nonPenaltyXg += shot.situation.isPenalty() ? 0 : shot.xgOrZero();
            entry.providerXg += shot.providerXg().value_or(unknownValue);
            if (!byPlayer && shot.event.team != Team::None)
                entryOf({opponentOf(shot.event.team)}).xgAgainst += shot.xgOrZero();
        }
    }
    std::vector<ShotTotals> sorted;
    for (auto& [key, entry] : totals)
        sorted.push_back(std::move(entry));
    std::ranges::stable_sort(sorted, std::greater(), &ShotTotals::xg);
    return sorted;
}

} // namespace

QString personOf(const MatchSetup& match, const PlayerKey& key) {
    const Player* player = match.findPlayer(key);
    return player && !player->name.isEmpty() ? player->name : match.playerName(key);
}

MatchShots filteredShots(const MatchShots& match, Filter filter, const MatchSetup& origin) {
    if (filter.team)
        filter.team = sameTeamIn(match.match, *filter.team, origin);
    const std::set<PlayerKey> players = std::exchange(filter.players, {});
    const auto fails = [&](const Event& event) {
        const auto isItsPlayer = [&](const PlayerKey& key) {
            return sameTeamIn(match.match, key.team, origin) == event.team &&
                   personOf(origin, key) == personOf(match.match, event.playerKey());
        };
        return !filter.accepts(event, match.match) || (!players.empty() && std::ranges::none_of(players, isItsPlayer));
    };
    MatchShots kept = match;
    std::erase_if(kept.shots, [&](const Shot& shot) { return fails(shot.event); });
    std::erase_if(kept.ownGoals, fails);
    return kept;
}

std::vector<ShotTotals> totalsByTeam(std::span<const MatchShots> matches) {
    return totalsOf(matches, false);
}

std::vector<ShotTotals> totalsByPlayer(std::span<const MatchShots> matches) {
    return totalsOf(matches, true);
}

} // namespace rondo
