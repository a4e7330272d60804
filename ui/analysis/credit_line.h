#pragma once

#include "analysis/xg/xg_model.h"

#include <span>

class QLabel;

namespace rondo {

/// The small print at the foot of a page, for whose data and models its figures come from.
QLabel* makeCreditLine();

/// The credits for the xG of `matches`, unless there are none, and with `showsThreat` for the threat model in use. Data
/// that both models learned from is named once.
QString modelCredits(std::span<const MatchShots> matches, const XgModel& model, bool showsThreat);

} // namespace rondo
