#include "analysis/xg/shot_totals.h"

#include "analysis/xg/match_xg.h"
#include "base/language.h"
#include "match/filter_scope.h"
#include "match/player_names.h"

namespace rondo {
namespace {

class TotalsTable {
public:
    using Key = std::pair<QString, QString>; ///< of the team and the player

    /// `named` makes the entry where `key` is new.
    ShotTotals& entry(const Key& key, bool scoreIsKnown, const auto& named) {
        auto found = entries_.find(key);
        ShotTotals& totals = (found == entries_.end() ? entries_.emplace(key, named()).first : found)->second;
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
    std::map<Key, ShotTotals> entries_;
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
    QStringList credits;
    for (const MatchShots& match : matches)
        credits += match.match.credits;
    credits.removeDuplicates();
    for (const QString& credit : translatedCredits(credits))
        if (!line.contains(credit))
            line += ' ' + credit;
    return line.trimmed();
}

std::vector<ShotTotals> totalsByTeam(std::span<const MatchShots> matches, const ShooterKeys& keys) {
    TotalsTable table;
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const MatchShots& match = matches[index];
        std::array<ShotTotals*, 3> entries{}; // by Team
        const auto entryOf = [&](Team team) -> ShotTotals& {
            const auto named = [&] { return ShotTotals{{}, teamTitle(match.match, team, matches.size() > 1)}; };
            ShotTotals*& entry = entries[std::size_t(team)];
            return *(entry = entry ? entry : &table.entry({keys.team(index, team), {}}, match.scoreIsKnown, named));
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
            const auto named = [&] {
                return ShotTotals{personOf(match.match, player),
                                  teamTitle(match.match, player.team, matches.size() > 1)};
            };
            addShot(table.entry({keys.team(index, player.team), keys.player(index, player)}, match.scoreIsKnown, named),
                    match.shots[shot], {index, shot});
        }
    }
    return table.takeSorted();
}

} // namespace rondo
