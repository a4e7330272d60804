#pragma once

#include "analysis/figures/terms.h"

// The rows of the figure table that count measured moments. docs/tactics.md defines what they count.

namespace rondo {

/// Phases, line breaks, pressing, runs and set pieces.
std::span<const FigureRule> tacticalFigures();
/// Running, load and team shape.
std::span<const FigureRule> trackingFigures();

} // namespace rondo
