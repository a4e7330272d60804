#pragma once

#include "detect/touch/classifiers.h"

namespace rondo::possession {

/// Returns for each spell the set piece that its kick takes, or SetPiece::None.
std::vector<SetPiece> nameRestarts(const TrackedPlay& play, const std::vector<ClassifiedSpell>& spells);

/// Returns when play was stopped: where the source says so, where the ball is long unseen, and before each restart.
Stretches findDeadTime(const TrackedPlay& play, const std::vector<ClassifiedSpell>& spells,
                       const std::vector<SetPiece>& restarts);

} // namespace rondo::possession
