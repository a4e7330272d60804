#pragma once

#include "detect/touch/feature_rows.h"
#include "detect/touch/spells.h"

namespace rondo::possession {

constexpr std::size_t spellColumns = 93;

/// How each spell begins and ends, what precedes it and where the ball goes next.
FeatureRows spellFeatures(const Scene& scene, const std::vector<Spell>& spells);

} // namespace rondo::possession
