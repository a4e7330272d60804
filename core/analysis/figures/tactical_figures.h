#pragma once

#include "analysis/figures/figures.h"

// The rows of the figure table that count measured moments. docs/tactics.md defines what they count.

namespace rondo {

/// Phases, line breaks, pressing, runs and set pieces.
std::span<const FigureRow> tacticalFigures();
/// Running, load and team shape.
std::span<const FigureRow> trackingFigures();

} // namespace rondo
