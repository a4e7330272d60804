#pragma once

#include "detect/touch/candidates.h"
#include "detect/touch/feature_rows.h"

namespace rondo::possession {

constexpr std::size_t touchColumns = 80;
constexpr std::size_t contextColumns = touchColumns + 33;

/// What the ball and the players do around each candidate. No feature changes when the pitch is turned round or the
/// teams are swapped.
FeatureRows touchFeatures(const Scene& scene, const std::vector<Candidate>& candidates);

/// `touchRows`, each followed by how the candidate fits among its neighbours, which have been scored once.
FeatureRows contextFeatures(const std::vector<Candidate>& candidates, const FeatureRows& touchRows);

} // namespace rondo::possession
