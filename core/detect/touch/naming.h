#pragma once

#include "detect/touch/judges.h"
#include "detect/touch/possession_model.h"

namespace rondo::possession {

/// The events, spells and dead time of one scene, by the laws of the game.
PossessionResult nameEvents(const Scene& scene, const std::vector<JudgedSpell>& spells, double threshold);

} // namespace rondo::possession
