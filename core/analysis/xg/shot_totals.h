#pragma once

#include "analysis/xg/shot.h"

#include <functional>
#include <span>

namespace rondo {

/// The shots of `match` that pass the filter.
MatchShots filteredShots(MatchShots match, const Filter& filter);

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

/// Who is who among many matches: keys that are equal for the same team, and for the same player.
struct ShooterKeys {
    std::function<QString(std::size_t match, Team)> team;
    std::function<QString(std::size_t match, const PlayerKey&)> player;
};

/// The highest xG comes first. Each is called as in the first match that has them. A team that a filter left out has
/// no entry.
std::vector<ShotTotals> totalsByTeam(std::span<const MatchShots> matches, const ShooterKeys& keys);
std::vector<ShotTotals> totalsByPlayer(std::span<const MatchShots> matches, const ShooterKeys& keys);

} // namespace rondo
