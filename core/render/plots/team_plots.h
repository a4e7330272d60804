#pragma once

#include "analysis/figures/match_figures.h"
#include "render/plots/canvas.h"

// Plots that set the two teams against each other.
namespace rondo {

struct ComparedRow {
    QString title;
    QString help;
    std::array<double, 2> values{}; ///< home, away; NaN where unknown
    std::array<QString, 2> texts;
    std::array<EventList, 2> events;
};

/// `figures` were measured from `facts` with `filter`.
std::vector<ComparedRow> comparedFigures(const MatchFacts& facts, const MatchFigures& figures, const Figures& wanted,
                                         const Filter& filter = {});

/// Each row is a title between the two values, over a bar that they share. The rows fill `area`'s height.
void paintComparison(Canvas& canvas, const QRectF& area, std::span<const ComparedRow> rows);

} // namespace rondo
