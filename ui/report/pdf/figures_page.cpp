#include "base/tr.h"
#include "render/plots/team_plots.h"
#include "ui/report/pdf/sections.h"

#include <deque>

namespace rondo::report {
namespace {

constexpr double comparedRowHeight = 38;
constexpr std::size_t figureColumns = 3;

struct GroupBlock {
    QString title;
    std::vector<ComparedRow> rows;

    double height() const { return headingHeight - 4 + comparedRowHeight * double(rows.size()); }
};

using GroupColumn = std::vector<GroupBlock>;

/// Pours the groups into columns that are `height` high, as far as three of them go. Returns those, and leaves the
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
    constexpr std::size_t longestGroup = 10;
    std::deque<GroupBlock> groups;
    for (const FigureGroup group : allFigureGroups()) {
        Figures own = figures;
        std::erase_if(own, [group](Figure figure) { return figure->group != group; });
        const std::size_t parts = (own.size() + longestGroup - 1) / longestGroup;
        for (std::size_t part = 0; part < parts; ++part)
            groups.push_back(
                {groupTitle(group), comparedFigures(subject.facts(), subject.figures,
                                                    {own.begin() + std::ptrdiff_t(part * own.size() / parts),
                                                     own.begin() + std::ptrdiff_t((part + 1) * own.size() / parts)})});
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

/// In two columns.
void addDefinitions(PageFlow& flow, const Figures& figures) {
    constexpr double textLine = 16;
    const TextStyle style = mutedStyle(12);
    std::deque<QStringList> entries;
    qsizetype left = 0;
    for (const Figure figure : figures)
        left += entries
                    .emplace_back(wrappedLines(Tr::tr("%1: %2").arg(figure.title(), figure.definition()), style,
                                               flow.halfWidth()))
                    .size();
    constexpr qsizetype leastLines = 8;
    flow.addHeading(Tr::tr("Definitions"), {}, textLine * leastLines);
    while (!entries.empty()) {
        flow.reserve(textLine * double(std::max(leastLines, entries.front().size())));
        const qsizetype perColumn = std::min(qsizetype(flow.room() / textLine), left / 2 + entries.front().size() + 2);
        std::array<QStringList, 2> columns;
        for (QStringList& column : columns) {
            for (; !entries.empty() && column.size() + entries.front().size() <= perColumn; entries.pop_front())
                column += entries.front();
            left -= column.size();
        }
        flow.add(textLine * double(std::max(columns[0].size(), columns[1].size())),
                 [=](Canvas& canvas, const QRectF& area) {
                     for (std::size_t side = 0; side < 2; ++side) {
                         QRectF line = halfOf(area, side);
                         line.setHeight(textLine);
                         for (const QString& text : columns[side]) {
                             paintText(canvas.painter, line, text, style);
                             line.translate(0, textLine);
                         }
                     }
                 });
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
    addDefinitions(flow, figures);
}

} // namespace rondo::report
