#pragma once

#include "detect/touch/stoppages.h"

namespace rondo::possession {

/// Why a free kick or a penalty was given.
struct Infringement {
    EventType type = EventType::Foul;      ///< Foul or Offside
    const TrackedPlayer* player = nullptr; ///< null where it could have been another of their team
    double time = 0;
    Point place;
};

/// Judges a stoppage whose free kick or penalty was seen. `spells` are those since the restart before, in order.
Infringement infringementAt(const TrackedPlay& play, const Stoppage& stoppage, const std::vector<const Spell*>& spells);

} // namespace rondo::possession
