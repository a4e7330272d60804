#pragma once

#include "detect/touch/classifiers.h"
#include "detect/touch/possession_model.h"

namespace rondo::possession {

/// Turns the spells of live play and the stoppages between them into events, possession spells and dead time. An event
/// with a confidence under `threshold` is left out, unless it is a restart, a save or what stopped play.
PossessionResult nameEvents(const TrackedPlay& play, const std::vector<ClassifiedSpell>& spells,
                            const std::vector<Stoppage>& stoppages, double threshold);

} // namespace rondo::possession
