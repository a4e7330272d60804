#pragma once

#include "detect/touch/classifiers.h"
#include "detect/touch/possession_model.h"

namespace rondo::possession {

/// Turns classified spells into events, possession spells and dead time, by the laws of the game. An event with a
/// confidence under `threshold` is left out, unless it is a restart, a save or a ball out.
PossessionResult nameEvents(const TrackedPlay& play, const std::vector<ClassifiedSpell>& spells, double threshold);

} // namespace rondo::possession
