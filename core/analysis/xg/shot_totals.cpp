#include "analysis/xg/shot_totals.h"

#include "analysis/xg/match_xg.h"
#include "base/language.h"
#include "match/filter_scope.h"
#include "match/player_names.h"

namespace rondo {
namespace {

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

MatchShots filteredShots(MatchShots match, const Filter& filter) {
    const Filter ofAnyone = forAnyone(filter);
    std::array<XgSum, 2> conceded;
    for (const Shot& shot : match.shots)
        if (shot.event.team != Team::None && ofAnyone.accepts(shot.event, match.match))
            conceded[std::size_t(opponentOf(shot.event.team))].add(shot.xg);

    const auto fails = [&](const Event& event) { return !filter.accepts(event, match.match); };
    match.isWhole = std::erase_if(match.shots, [&](const Shot& shot) { return fails(shot.event); }) == 0;
    std::erase_if(match.ownGoals, fails);
    match.teamIsChosen = {coversTeam(filter, Team::Home), coversTeam(filter, Team::Away)};
    match.xgAgainst = {conceded[0].value(), conceded[1].value()};
    return match;
}

QString creditLine(std::span<const MatchShots> matches, const QString& modelCredit) {
    QString line = xgCredit(matches, modelCredit);
    for (const MatchShots& match : matches)
        for (const QString& credit : translatedCredits(match.match.credits))
            if (!line.contains(credit))
                line += ' ' + credit;
    return line.trimmed();
}

std::vector<ShotTotals> totalsByTeam(std::span<const MatchShots> matches, const ShooterKeys& keys) {
    TotalsTable table;
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const MatchShots& match = matches[index];
        const auto entryOf = [&](Team team) -> ShotTotals& {
            return table.entry(keys.team(index, team), {}, teamTitle(match.match, team, matches.size() > 1),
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

std::vector<ShotTotals> totalsByPlayer(std::span<const MatchShots> matches, const ShooterKeys& keys) {
    TotalsTable table;
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const MatchShots& match = matches[index];
        for (std::size_t shot = 0; shot < match.shots.size(); ++shot) {
            const PlayerKey player = match.shots[shot].event.playerKey();
            const QString key = keys.team(index, player.team) + '\n' + keys.player(index, player);
            addShot(table.entry(key, personOf(match.match, player),
                                teamTitle(match.match, player.team, matches.size() > 1), match.scoreIsKnown),
                    match.shots[shot], {index, shot});
        }
    }
    return table.takeSorted();
}

} // namespace rondo
