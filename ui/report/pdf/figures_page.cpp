#include "base/tr.h"
#include "render/plots/team_plots.h"
#include "ui/report/pdf/sections.h"

namespace rondo::report {
namespace {

constexpr double comparedRowHeight = 42;
constexpr std::size_t figureColumns = 3;

struct GroupBlock {
    QString title;
    std::vector<ComparedRow> rows;
    std::size_t column = 0;
    double top = 0;

    double height() const { return headingHeight - 4 + comparedRowHeight * double(rows.size()); }
};

void addGroupBlocks(PageFlow& flow, const Subject& subject, const Figures& figures) {
    std::vector<GroupBlock> blocks;
    std::array<double, figureColumns> filled{};
    for (const FigureGroup group : allFigureGroups()) {
        Figures own = figures;
        std::erase_if(own, [group](Figure figure) { return figure->group != group; });
        if (own.empty())
            continue;
        const auto column = std::size_t(std::ranges::min_element(filled) - filled.begin());
        blocks.push_back(
            {groupTitle(group), comparedFigures(subject.facts(), subject.figures, own), column, filled[column]});
        filled[column] += blocks.back().height();
    }
    flow.add(std::ranges::max(filled), [blocks](Canvas& canvas, const QRectF& area) {
        const double width = (area.width() + gutter) / figureColumns - gutter;
        for (const GroupBlock& block : blocks) {
            const QRectF box(area.left() + double(block.column) * (width + gutter), area.top() + block.top, width,
                             block.height());
            paintHeading(canvas.painter, {box.topLeft(), QSizeF(width, headingHeight)}, block.title);
            paintComparison(canvas, box.adjusted(0, headingHeight - 4, 0, 0), block.rows);
        }
    });
}

/// In two columns, so that they fit under the figures.
void addDefinitions(PageFlow& flow, const Figures& figures) {
    constexpr double textLine = 17;
    const TextStyle style = mutedStyle(13);
    QStringList lines;
    for (const Figure figure : figures)
        lines += wrappedLines(Tr::tr("%1: %2").arg(figure.title(), figure.definition()), style, flow.halfWidth());
    const qsizetype perColumn = (lines.size() + 1) / 2;
    const double height = textLine * double(perColumn) + 8;
    flow.addHeading(Tr::tr("Definitions"), {}, height);
    flow.add(height, [=](Canvas& canvas, const QRectF& area) {
        for (qsizetype index = 0; index < lines.size(); ++index) {
            const QRectF half = halfOf(area, std::size_t(index / perColumn));
            paintText(canvas.painter,
                      {half.left(), half.top() + textLine * double(index % perColumn), half.width(), textLine},
                      lines[index], style);
        }
    });
}

} // namespace

void addTeamFigures(PageFlow& flow, const Subject& subject) {
    const Figures figures = subject.figures.forTeams();
    if (figures.empty())
        return;
    constexpr std::size_t mostOnPartOfPage = 8;
    flow.startSection(titleOf(ReportSection::TeamFigures), figures.size() > mostOnPartOfPage ? 1e9 : 650);
    flow.add(lineHeight, [](Canvas& canvas, const QRectF& area) {
        double left = area.left();
        for (const Team team : bothTeams) {
            const TextStyle style{bodySize, canvas.colours.of(team), QFont::Bold};
            const QString text =
                (team == Team::Home ? Tr::tr("Left: %1") : Tr::tr("Right: %1")).arg(canvas.match().teamName(team));
            const double width = std::min(style.widthOf(text) + 2, area.width() / 2 - gutter);
            paintText(canvas.painter, {left, area.top(), width, area.height()}, text, style);
            left += width + gutter;
        }
    });
    addGroupBlocks(flow, subject, figures);
    addDefinitions(flow, figures);
}

} // namespace rondo::report
