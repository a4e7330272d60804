#pragma once

#include "analysis/xg/shot.h"
#include "match/identity.h"

namespace rondo {

/// The rated shots of `match` that pass a filter made for `origin`. Its team and players are found in `match` by
/// `identities`, which knows both matches; a team with no name is the one at home, or away.
MatchShots filteredShots(const MatchShots& match, const Filter& filter, const MatchSetup& origin,
                         const Identities& identities);

/// The xgCredit(), then those of the matches' publishers that it does not hold already.
QString creditLine(std::span<const MatchShots> matches, const QString& modelCredit);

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
    double goals = unknownValue; ///< without own goals; NaN where none of the matches has a known score
    XgSum xg;
    XgSum nonPenaltyXg;
    XgSum xgAgainst;       ///< of a team
    double providerXg = 0; ///< NaN unless the provider rates every shot
};

/// The highest xG comes first. Each is called as in the first match that has them. A team that a filter left out has
/// no entry.
std::vector<ShotTotals> totalsByTeam(std::span<const MatchShots> matches, const Identities& identities);
std::vector<ShotTotals> totalsByPlayer(std::span<const MatchShots> matches, const Identities& identities);

} // namespace rondo
