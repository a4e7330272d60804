#pragma once

#include "learn/metrics.h"

#include <QString>

#include <cstdint>

// How a newly trained model is tested, and set against the one in use.

namespace rondo {

/// Whether a match is among the fifth that training holds out: its id leaves 1 when divided by 5. Without a numeric
/// id, its fingerprint decides.
bool isHeldOut(const QString& providerId, std::uint32_t fingerprint);

/// Whether to change to a new model, in a few sentences. `lossLessInUse` is its log loss less that of the model in use,
/// on the held-out matches that neither was trained on. `seenByInUse` is how many were left out for that.
QString verdictOnNewModel(const MeanInterval& lossLessInUse, std::size_t seenByInUse);

} // namespace rondo
