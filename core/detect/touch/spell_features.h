#pragma once

#include "detect/touch/feature_rows.h"
#include "detect/touch/spell_columns.h"
#include "detect/touch/spells.h"

namespace rondo::possession {

constexpr std::size_t spellColumns = columnCount<SpellFeatures>;
constexpr std::size_t version1SpellColumns = 93;
static_assert(spellColumns == 112, "stored models have these columns");

/// Returns a row of SpellFeatures for each of `spells`, which must be in order of time.
FeatureRows spellFeatures(const TrackedPlay& play, const std::vector<Spell>& spells);
/// Returns the rows of the spells with the given indexes alone.
FeatureRows spellFeatures(const TrackedPlay& play, const std::vector<Spell>& spells,
                          const std::vector<std::size_t>& indexes);

} // namespace rondo::possession
