#include "ui/analysis/figures/boards.h"

#include "render/plots/team_plots.h"

namespace rondo {
void paintFiguresBoard(Canvas& canvas, const QRectF& area, const Findings& findings, const Figures& figures) {
    constexpr double captionHeight = 26;
    const std::vector<ComparedRow> rows = comparedFigures(findings.facts(), findings.figures, figures, findings.filter);
    const QRectF line(area.left(), area.top(), area.width() - 6, captionHeight);
    const double half = line.width() / 2 + 4;
    paintText(canvas.painter, line.adjusted(0, 0, -half, 0), canvas.match().teamName(Team::Home),
              {canvas.em, canvas.colours.home, QFont::DemiBold});
    paintText(canvas.painter, line.adjusted(half, 0, 0, 0), canvas.match().teamName(Team::Away),
              {canvas.em, canvas.colours.away, QFont::DemiBold, Qt::AlignRight});
    paintComparison(canvas, {line.bottomLeft(), QSizeF(line.width(), figureRowHeight * double(rows.size()))}, rows);
}

} // namespace rondo
