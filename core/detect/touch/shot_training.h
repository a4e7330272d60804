#pragma once

#include "detect/touch/classifiers.h"

namespace rondo::possession {

/// Trains the classifiers of shots and scorers on simulated play that the others have not seen, so that they learn how
/// far to trust those on new matches. The same `classifiers` give the same trees.
void trainShotClassifiers(Classifiers& classifiers, const Progress& progress);

} // namespace rondo::possession
