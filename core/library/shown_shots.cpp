#include "library/shown_shots.h"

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

ShownShotsPtr gatherShots(const ShotInputs& inputs, const Progress& progress) {
    ShownShots shown{inputs.model, inputs.library != nullptr};
    MatchShots open;
    std::vector<const MatchShots*> whole;
    if (inputs.open) {
        // The filter's source decides which events count; the rest of it only chooses among them.
        open = ratedShots(*inputs.open, Filter{.source = inputs.filter.source}.apply(*inputs.open), *inputs.model);
        shown.openMatch = 0;
        whole.push_back(&open);
    }
    if (inputs.library) {
        for (const MatchShots& match : inputs.library->matches)
            if (!inputs.open || match.match.id != inputs.open->id)
                whole.push_back(&match);
        shown.notes = inputs.library->failures;
    }
    std::vector<const MatchSetup*> setups;
    for (const MatchShots* match : whole)
        setups.push_back(&match->match);
    const Identities identities(setups);

    RatingGaps gaps;
    for (const MatchShots* match : whole) {
        progress.checkpoint();
        shown.unfiltered += match->shots.size();
        const MatchShots& kept =
            shown.matches.emplace_back(filteredShots(*match, inputs.filter, open.match, identities));
        gaps.add(kept, *inputs.model);
        for (std::size_t shot = 0; shot < kept.shots.size(); ++shot)
            shown.all.push_back({shown.matches.size() - 1, shot});
    }
    shown.notes += gaps.notes();
    shown.teams = totalsByTeam(shown.matches, identities);
    shown.players = totalsByPlayer(shown.matches, identities);
    shown.credit = creditLine(shown.matches, inputs.model->credit());
    return std::make_shared<const ShownShots>(std::move(shown));
}

} // namespace rondo
