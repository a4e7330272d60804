#include "library/sets/shown_shots.h"

#include "analysis/xg/match_xg.h"
#include "base/format.h"
#include "base/tr.h"

namespace rondo {

std::optional<ShotIndex> ShownShots::find(std::size_t match, EventId id) const {
    const std::vector<Shot>& shots = matches[match].shots;
    const auto found = std::ranges::find_if(shots, [&](const Shot& shot) { return shot.event.id == id; });
    return found == shots.end() ? std::nullopt : std::optional<ShotIndex>({match, std::size_t(found - shots.begin())});
}

QString ShownShots::describe(ShotIndex index) const {
    const MatchSetup& match = matches[index.match].match;
    const Event& event = (*this)[index].event;
    return Tr::tr("%1 (%2), %3\n%4 xG · %5")
        .arg(match.playerName(event.playerKey()), match.teamName(event.team), match.formatMoment(event.at, 0),
             formatXg((*this)[index].xg), titleOf(event.outcome));
}

std::vector<Clip> ShownShots::clips(const std::vector<ShotIndex>& shots, const Progress& progress) const {
    std::vector<std::set<EventId>> ids(matches.size());
    for (const ShotIndex shot : shots)
        ids[shot.match].insert((*this)[shot].event.id);
    return clipsWithIds(set, ids, progress);
}

ShownShotsPtr gatherShots(const MatchSet& set, bool ofSet, const QString& openId, const Progress& progress) {
    ShownShots shown{.model = set.index->xgModel(),
                     .set = set,
                     .ofSet = ofSet,
                     .matches = shotsOf(set, progress),
                     .notes = set.index->failures()};
    RatingGaps gaps;
    for (std::size_t index = 0; index < shown.matches.size(); ++index) {
        const SetMember& member = set.members[index];
        MatchShots& match = shown.matches[index];
        if (member.id() == openId)
            shown.openMatch = index;
        // In a set, the team is part of the choice of matches and no filter.
        for (const Shot& shot : match.shots)
            shown.unfiltered += !ofSet || member.filter.team.value_or(shot.event.team) == shot.event.team;
        match = filteredShots(std::move(match), member.filter);
        gaps.add(match, *shown.model);
        for (std::size_t shot = 0; shot < match.shots.size(); ++shot)
            shown.all.push_back({index, shot});
    }
    shown.notes += gaps.notes();
    const ShooterKeys keys{
        [&](std::size_t match, Team team) { return set.members[match].match->teamKey(team); },
        [&](std::size_t match, const PlayerKey& player) { return set.members[match].match->playerKey(player); }};
    shown.teams = totalsByTeam(shown.matches, keys);
    shown.players = totalsByPlayer(shown.matches, keys);
    shown.credit = creditLine(shown.matches, shown.model->credit());
    return std::make_shared<const ShownShots>(std::move(shown));
}

} // namespace rondo
