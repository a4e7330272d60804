#pragma once

#include "detect/touch/candidates.h"
#include "detect/touch/feature_rows.h"
#include "detect/touch/touch_columns.h"

namespace rondo::possession {

constexpr std::size_t touchColumns = columnCount<TouchFeatures>;
constexpr std::size_t contextColumns = touchColumns + columnCount<ContextFeatures>;
static_assert(touchColumns == 80 && contextColumns == 113, "stored models have these columns");

/// Returns a row of TouchFeatures for each candidate. No feature changes when the pitch is turned round or the teams
/// are swapped.
FeatureRows touchFeatures(const TrackedPlay& play, const std::vector<Candidate>& candidates);

/// Returns each of `touchRows` followed by its ContextFeatures. The candidates must have been scored once.
FeatureRows contextFeatures(const std::vector<Candidate>& candidates, const FeatureRows& touchRows);

} // namespace rondo::possession
