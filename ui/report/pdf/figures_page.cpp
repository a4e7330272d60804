#include "base/tr.h"
#include "render/plots/team_plots.h"
#include "ui/report/pdf/sections.h"

#include <deque>

namespace rondo::report {
namespace {

constexpr double comparedRowHeight = 33;
constexpr std::size_t figureColumns = 2; // with three, long titles are cut short

struct GroupBlock {
    QString title;
    std::vector<ComparedRow> rows;

    double height() const { return headingHeight - 4 + comparedRowHeight * double(rows.size()); }
};

using GroupColumn = std::vector<GroupBlock>;

/// Pours the groups into columns that are `height` high, as far as a page goes. Returns those, and leaves the
/// rest.
std::vector<GroupColumn> pourGroups(std::deque<GroupBlock>& groups, double height) {
    std::vector<GroupColumn> columns(1);
    double filled = 0;
    while (!groups.empty()) {
        if (filled + groups.front().height() > height) {
            if (columns.size() == figureColumns)
                break;
            columns.emplace_back();
            filled = 0;
            continue;
        }
        filled += groups.front().height();
        columns.back().push_back(std::move(groups.front()));
        groups.pop_front();
    }
    return columns;
}

void addGroupBlocks(PageFlow& flow, const Subject& subject, const Figures& figures) {
    std::deque<GroupBlock> groups;
    for (const FigureGroup group : allFigureGroups()) {
        Figures own = figures;
        std::erase_if(own, [group](Figure figure) { return figure->group != group; });
        if (!own.empty())
            groups.push_back({groupTitle(group), comparedFigures(subject.facts(), subject.figures, own)});
    }
    while (!groups.empty()) {
        flow.reserve(groups.front().height());
        // As low as holds all that is left, so that the columns come out even.
        const auto holdsAll = [&](double height) {
            std::deque<GroupBlock> rest = groups;
            pourGroups(rest, height);
            return rest.empty();
        };
        double height = groups.front().height();
        while (height + comparedRowHeight <= flow.room() && !holdsAll(height))
            height += comparedRowHeight;
        flow.add(height, [columns = pourGroups(groups, height)](Canvas& canvas, const QRectF& area) {
            const double width = (area.width() + gutter) / figureColumns - gutter;
            QRectF box(area.left(), area.top(), width, 0);
            for (const GroupColumn& column : columns) {
                for (const GroupBlock& block : column) {
                    box.setHeight(block.height());
                    paintHeading(canvas.painter, {box.topLeft(), QSizeF(width, headingHeight)}, block.title);
                    paintComparison(canvas, box.adjusted(0, headingHeight - 4, 0, 0), block.rows);
                    box.moveTop(box.bottom());
                }
                box.moveTopLeft({box.right() + gutter, area.top()});
            }
        });
    }
}

void addDefinitions(PageFlow& flow, const Figures& figures) {
    constexpr double textLine = 17;
    constexpr double entryGap = 3;
    constexpr double termWidth = 270;
    const TextStyle term{13, Palette::light().text, QFont::DemiBold};
    const TextStyle style = mutedStyle(13);
    flow.addHeading(Tr::tr("Definitions"), {}, 8 * textLine);
    for (const Figure figure : figures) {
        const std::array columns{wrappedLines(figure.title(), term, termWidth - 12),
                                 wrappedLines(figure.definition(), style, flow.width() - termWidth)};
        const double height = textLine * double(std::max(columns[0].size(), columns[1].size())) + entryGap;
        const auto paint = [=](Canvas& canvas, const QRectF& area) {
            for (std::size_t side = 0; side < columns.size(); ++side) {
                QRectF line = area.adjusted(double(side) * termWidth, 0, 0, 0);
                line.setHeight(textLine);
                for (const QString& text : columns[side]) {
                    paintText(canvas.painter, line, text, side == 0 ? term : style);
                    line.translate(0, textLine);
                }
            }
        };
        // The first stays with the heading.
        figure == figures.front() ? flow.add(height, paint) : flow.addListRow(height, paint);
    }
}

} // namespace

void addTeamFigures(PageFlow& flow, const Subject& subject) {
    const Figures figures = subject.figures.forTeams();
    if (figures.empty())
        return;
    flow.startSection(titleOf(ReportSection::TeamFigures));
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
    Figures byGroup;
    for (const FigureGroup group : allFigureGroups())
        std::ranges::copy_if(figures, std::back_inserter(byGroup),
                             [group](Figure figure) { return figure->group == group; });
    addDefinitions(flow, byGroup);
}

} // namespace rondo::report
