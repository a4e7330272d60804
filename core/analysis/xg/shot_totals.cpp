#include "analysis/xg/shot_totals.h"

#include "analysis/xg/match_xg.h"
#include "base/language.h"
#include "match/filter_scope.h"
#include "match/player_names.h"

namespace rondo {
namespace {

/// Finds the teams and players of one match in another.
struct Counterparts {
    const MatchSetup& origin;
    const MatchSetup& match;
    const Identities& identities;

    bool isNameless(Team side) const { return side == Team::None || origin.teams[std::size_t(side)].name.isEmpty(); }

    /// Team::None where it does not play.
    Team team(Team side) const {
        if (isNameless(side))
            return side;
        for (const Team candidate : {side, opponentOf(side)})
            if (identities.team(match, candidate) == identities.team(origin, side))
                return candidate;
        return Team::None;
    }

    /// Of Team::None where they do not play.
    PlayerKey player(const PlayerKey& key) const {
        if (isNameless(key.team) || key.number.isEmpty())
            return {team(key.team), key.number};
        const Team side = team(key.team);
        const QString wanted = identities.player(origin, key);
        for (const Player& candidate : match.roster)
            if (candidate.key.team == side && identities.player(match, candidate.key) == wanted)
                return candidate.key;
        return {Team::None, key.number};
    }
};

class TotalsTable {
public:
    ShotTotals& entry(const QString& key, const QString& player, const QString& team, bool scoreIsKnown) {
        ShotTotals& totals = entries_.try_emplace(key, ShotTotals{player, team}).first->second;
        if (scoreIsKnown && std::isnan(totals.goals))
            totals.goals = 0;
        return totals;
    }

    std::vector<ShotTotals> takeSorted() {
        std::vector<ShotTotals> sorted;
        for (auto& [key, totals] : entries_)
            sorted.push_back(std::move(totals));
        std::ranges::stable_sort(sorted, std::greater(),
                                 [](const ShotTotals& totals) { return std::fmax(-1, totals.xg.value()); });
        return sorted;
    }

private:
    std::map<QString, ShotTotals> entries_;
};

void addShot(ShotTotals& totals, const Shot& shot, ShotIndex index) {
    totals.shots.push_back(index);
    totals.goals += shot.event.isGoal();
    totals.xg.add(shot.xg);
    if (!shot.situation.isPenalty())
        totals.nonPenaltyXg.add(shot.xg);
    totals.providerXg += shot.providerXg().value_or(unknownValue);
}

/// Teams with no name are different ones in each match, so among several they need the match's.
QString teamTitle(const MatchSetup& match, Team team, bool amongSeveral) {
    const bool isNameless = team == Team::None || match.teams[std::size_t(team)].name.isEmpty();
    return match.teamName(team) + (isNameless && amongSeveral ? ", " + match.displayTitle() : QString());
}

} // namespace

MatchShots filteredShots(const MatchShots& match, const Filter& filter, const MatchSetup& origin,
                         const Identities& identities) {
    const Counterparts counterparts{origin, match.match, identities};
    Filter own = filter;
    if (filter.team)
        own.team = counterparts.team(*filter.team);
    own.players.clear();
    for (const PlayerKey& player : filter.players)
        own.players.insert(counterparts.player(player));

    const Filter ofAnyone = forAnyone(filter);
    std::array<XgSum, 2> conceded;
    for (const Shot& shot : match.shots)
        if (shot.event.team != Team::None && ofAnyone.accepts(shot.event, match.match))
            conceded[std::size_t(opponentOf(shot.event.team))].add(shot.xg);

    MatchShots kept = match;
    const auto fails = [&](const Event& event) { return !own.accepts(event, match.match); };
    kept.isWhole = std::erase_if(kept.shots, [&](const Shot& shot) { return fails(shot.event); }) == 0;
    std::erase_if(kept.ownGoals, fails);
    kept.teamIsChosen = {coversTeam(own, Team::Home), coversTeam(own, Team::Away)};
    kept.xgAgainst = {conceded[0].value(), conceded[1].value()};
    return kept;
}

QString creditLine(std::span<const MatchShots> matches, const QString& modelCredit) {
    QString line = xgCredit(matches, modelCredit);
    for (const MatchShots& match : matches)
        for (const QString& credit : translatedCredits(match.match.credits))
            if (!line.contains(credit))
                line += ' ' + credit;
    return line.trimmed();
}

std::vector<ShotTotals> totalsByTeam(std::span<const MatchShots> matches, const Identities& identities) {
    TotalsTable table;
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const MatchShots& match = matches[index];
        const auto entryOf = [&](Team team) -> ShotTotals& {
            return table.entry(identities.team(match.match, team), {}, teamTitle(match.match, team, matches.size() > 1),
                               match.scoreIsKnown);
        };
        for (const Team team : {Team::Home, Team::Away})
            if (match.teamIsChosen[std::size_t(team)] && (!match.shots.empty() || !match.isWhole))
                entryOf(team).xgAgainst.add(match.xgAgainst ? (*match.xgAgainst)[std::size_t(team)]
                                                            : match.total(opponentOf(team)));
        for (std::size_t shot = 0; shot < match.shots.size(); ++shot)
            addShot(entryOf(match.shots[shot].event.team), match.shots[shot], {index, shot});
    }
    return table.takeSorted();
}

std::vector<ShotTotals> totalsByPlayer(std::span<const MatchShots> matches, const Identities& identities) {
    TotalsTable table;
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const MatchShots& match = matches[index];
        for (std::size_t shot = 0; shot < match.shots.size(); ++shot) {
            const PlayerKey player = match.shots[shot].event.playerKey();
            const QString key =
                identities.team(match.match, player.team) + '\n' + identities.player(match.match, player);
            addShot(table.entry(key, personOf(match.match, player),
                                teamTitle(match.match, player.team, matches.size() > 1), match.scoreIsKnown),
                    match.shots[shot], {index, shot});
        }
    }
    return table.takeSorted();
}

} // namespace rondo
