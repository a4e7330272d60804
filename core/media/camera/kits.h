#pragma once

#include "match/match.h"
#include "media/camera/find_people.h"

namespace rondo {

/// Sets SeenPerson::kit by the two shirt colours that leave the fewest people unexplained.
void sortIntoKits(std::vector<SeenPerson>& people);

/// Those in a picture of a shot.
struct ShotPeople {
    std::optional<Point> shooter;
    std::vector<FramePlayer> others;
};

/// The shooter is the outfield player nearest to the shot's place, or without one the attacker nearest to the goal.
/// The attackers' kit is the one that is like their team's colour, or else the shooter's. Whoever in another shirt is
/// nearest to the goal, within 20 m, keeps it. The rest in other shirts are left out, as officials.
ShotPeople peopleAtShot(const std::vector<SeenPerson>& people, const Event& shot, const MatchSetup& match);

} // namespace rondo
