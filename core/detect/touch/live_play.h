#pragma once

#include "detect/touch/stoppages.h"

namespace rondo::possession {

/// Returns the spells of live play. Of `touches`, which are in order of time, it leaves out those in a stoppage or
/// after a scorer's, and adds the touches that restart play and that score. The spells point into `stoppages`, whose
/// last must last until the recording ends. `shots` are among `touches`, and end their spells.
std::vector<Spell> liveSpells(const TrackedPlay& play, const std::vector<const Candidate*>& touches,
                              const std::vector<Stoppage>& stoppages, const std::vector<const Candidate*>& shots = {});

} // namespace rondo::possession
