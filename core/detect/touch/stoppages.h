#pragma once

#include "detect/touch/judges.h"

namespace rondo::possession {

/// The set piece that each spell's kick takes, if any.
std::vector<SetPiece> nameRestarts(const Scene& scene, const std::vector<JudgedSpell>& spells);

/// When play was stopped: where the source says so, where the ball is long unseen, and leading up to each restart.
Stretches findDeadTime(const Scene& scene, const std::vector<JudgedSpell>& spells,
                       const std::vector<SetPiece>& restarts);

} // namespace rondo::possession
