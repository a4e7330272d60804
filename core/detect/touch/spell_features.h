#pragma once

#include "detect/touch/feature_rows.h"
#include "detect/touch/spell_columns.h"
#include "detect/touch/spells.h"

namespace rondo::possession {

constexpr std::size_t spellColumns = columnCount<SpellFeatures>;
static_assert(spellColumns == 93, "stored models have these columns");

/// Returns a row of SpellFeatures for each of `spells`, which must be in order of time.
FeatureRows spellFeatures(const TrackedPlay& play, const std::vector<Spell>& spells);

} // namespace rondo::possession
