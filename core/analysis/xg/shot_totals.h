#pragma once

#include "analysis/xg/shot.h"
#include "match/counted_match.h"

namespace rondo {

/// The name without the shirt number, which changes between seasons; the number where that is all there is.
QString personOf(const MatchSetup& match, const PlayerKey& key);

/// The shots of `match` that pass a filter made for `origin`. Its team and players are found in `match` by name;
/// teams without names, as home and away.
MatchShots filteredShots(const MatchShots& match, Filter filter, const MatchSetup& origin);

/// A shot among many matches.
struct ShotIndex {
    std::size_t match = 0;
    std::size_t shot = 0;

    bool operator==(const ShotIndex&) const = default;
};

struct ShotTotals {
    QString player; ///< empty for a team
    QString team;
    std::vector<ShotIndex> shots;
    int goals = 0; ///< without own goals
    double xg = 0;
    double nonPenaltyXg = 0;
    double providerXg = 0; ///< NaN unless the provider rates every shot
    double xgAgainst = 0;  ///< of a team
};

/// Teams and players of different matches are joined by name. The highest xG comes first.
std::vector<ShotTotals> totalsByTeam(std::span<const MatchShots> matches);
std::vector<ShotTotals> totalsByPlayer(std::span<const MatchShots> matches);

} // namespace rondo
