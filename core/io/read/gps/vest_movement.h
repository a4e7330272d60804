#pragma once

#include "io/read/gps/vest.h"

// What the movement of a team's vests tells of the match. Places are in metres, and fixes in order of time.
namespace rondo {

/// The two halves in a recording that names no periods: the two longest stretches in which the team runs, if each
/// lasts 20 minutes or more, the players' order on the pitch turns round between them, and no extra time follows.
/// Else empty. `span` covers all fixes.
std::vector<Stretch> findHalves(const Vests& vests, Stretch span);

/// Places that outline the pitch, a second apart. Of a whole team only those of running players count, which leaves
/// out the bench and the dressing room.
std::vector<Point> placesOfPlay(const Vests& vests);

} // namespace rondo
