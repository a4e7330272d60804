#pragma once

#include "analysis/figures/terms.h"

namespace rondo {

/// The rows of the figure table for expected threat, tackles, duels, lost balls and goalkeeping.
std::span<const FigureRule> actionFigures();

} // namespace rondo
