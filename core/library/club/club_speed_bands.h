#pragma once

#include "analysis/tactics/speed_bands.h"

namespace rondo {

class ClubStore;

/// The usual ones where the club has none of its own. Throws Error where they cannot be read.
SpeedBands speedBandsOf(const ClubStore& club);
void storeSpeedBands(ClubStore& club, const SpeedBands& bands);

} // namespace rondo
