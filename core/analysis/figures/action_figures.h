#pragma once

#include "analysis/figures/figures.h"

namespace rondo {

/// The rows of the figure table for expected threat, tackles, duels, lost balls and goalkeeping.
std::span<const FigureRow> actionFigures();

} // namespace rondo
