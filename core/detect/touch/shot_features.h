#pragma once

#include "detect/touch/decoded_play.h"
#include "detect/touch/feature_rows.h"
#include "detect/touch/shot_columns.h"

namespace rondo::possession {

constexpr std::size_t shotColumns = columnCount<ShotFeatures>;
constexpr std::size_t scorerColumns = columnCount<ScorerFeatures>;
static_assert(shotColumns == 81 && scorerColumns == 91, "stored models have these columns");

/// Describes `touch`, one of the candidates of `decoded`, as a kick at the goal at `end` (1 for that at +x).
ShotFeatures shotFeatures(const DecodedPlay& decoded, const Candidate& touch, int end);

} // namespace rondo::possession
