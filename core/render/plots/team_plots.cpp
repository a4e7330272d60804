#include "render/plots/team_plots.h"

namespace rondo {
std::vector<ComparedRow> comparedFigures(const MatchFacts& facts, const MatchFigures& figures, const Figures& wanted,
                                         const Filter& filter) {
    const std::array behind{EventsBehind(facts, filter, Team::Home), EventsBehind(facts, filter, Team::Away)};
    std::vector<ComparedRow> rows;
    for (const Figure figure : wanted) {
        ComparedRow row{figure.title(), figure.definition()};
        for (std::size_t side = 0; side < 2; ++side) {
            row.values[side] = figures.teams[side].value(figure);
            row.texts[side] = figures.teams[side].text(figure);
            if (!std::isnan(row.values[side]))
                row.events[side] = behind[side](figure);
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

void paintComparison(Canvas& canvas, const QRectF& area, std::span<const ComparedRow> rows) {
    const double em = canvas.em;
    const double height = area.height() / double(rows.size());
    double top = area.top() + (height - 2 * em) / 2;
    for (const ComparedRow& row : rows) {
        const QRectF line(area.left(), top, area.width(), 1.45 * em);
        const TextStyle bold{1.1 * em, {}, QFont::Bold};
        const double margin = std::max(bold.widthOf(row.texts[0]), bold.widthOf(row.texts[1])) + 0.4 * em;
        paintText(canvas.painter, line.adjusted(margin, 0, -margin, 0), row.title,
                  {0.95 * em, canvas.palette.mutedText, QFont::Normal, Qt::AlignHCenter});
        // Where a side is unknown so is the total, and the bar stays empty.
        const double total = row.values[0] + row.values[1];
        for (std::size_t side = 0; side < 2; ++side) {
            const bool leads = !std::isnan(row.values[side]) &&
                               (!(row.values[side] < row.values[1 - side]) || row.texts[0] == row.texts[1]);
            paintText(canvas.painter, line, row.texts[side],
                      {1.1 * em, canvas.palette.text, leads ? QFont::Bold : QFont::Normal,
                       side == 0 ? Qt::AlignLeft : Qt::AlignRight});
            const double width = (area.width() - 0.2 * em) * (total > 0 ? row.values[side] / total : 0.5);
            canvas.painter.fillRect(
                QRectF(side == 0 ? area.left() : area.right() - width, line.bottom() + 0.15 * em, width, 0.3 * em),
                total > 0 ? withAlpha(canvas.colours.of(Team(side)), leads ? 1 : 0.4) : canvas.palette.border);
            const double left = area.left() + double(side) * area.width() / 2;
            canvas.hotspots.push_back(
                {{left + em, top + em, left + area.width() / 2 - em, top + em},
                 1.15 * em,
                 canvas.match().teamName(Team(side)) + " · " + row.title + ": " + row.texts[side] + '\n' + row.help,
                 row.events[side]});
        }
        top += height;
    }
}

} // namespace rondo
