#pragma once

#include "match/geometry.h"

#include <QString>

#include <vector>

// Fits outfield players to the places of a formation. All places are those of a team that attacks right.

namespace rondo {

/// A formation as the textbooks draw it.
struct NamedFormation {
    QString name;
    std::vector<const char*> roles; ///< from the back line to the front, each from left to right
    std::vector<Point> places;      ///< of each role, standardised
};

/// Those of ten, nine and eight outfield players.
const std::vector<NamedFormation>& namedFormations();

/// Moved and scaled along each axis to a mean of 0 and a spread of 1, so that only the arrangement is left.
std::vector<Point> standardised(std::vector<Point> places);

struct RoleFit {
    std::vector<long> playerOfRole; ///< indices into the players
    double cost = 0;                ///< the mean squared distance from each role to its player
};

/// One player for each role, at the least cost. There are as many of the one as of the other.
RoleFit fitRoles(const std::vector<Point>& roles, const std::vector<Point>& players);

} // namespace rondo
