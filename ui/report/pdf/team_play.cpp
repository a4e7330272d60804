#include "base/tr.h"
#include "render/plots/pitch_plots.h"
#include "render/plots/spell_plots.h"
#include "render/plots/team_plots.h"
#include "ui/report/pdf/sections.h"
#include "ui/report/pdf/table.h"

namespace rondo::report {
namespace {

Table busiestLinks(const Subject& subject, const PassNetwork& network, Team team) {
    Table table{{{Tr::tr("Between"), 3, Qt::AlignLeft}, {Tr::tr("Passes"), 1.4, Qt::AlignLeft}}};
    for (std::size_t index = 0; index < std::min<std::size_t>(network.links.size(), 6); ++index) {
        const PassNetwork::Link& link = network.links[index];
        const QString pair = Tr::tr("%1 and %2")
                                 .arg(calledName(subject.match(), network.nodes[link.first].player),
                                      calledName(subject.match(), network.nodes[link.second].player));
        const auto count = double(link.passes.size());
        table.rows.push_back({{{pair}, {formatNumber(count), count / double(network.links[0].passes.size())}},
                              subject.colours.of(team)});
    }
    return table;
}

void addPassingFigures(PageFlow& flow, const Subject& subject) {
    constexpr double rowHeight = 48;
    const std::vector<ComparedRow> rows = comparedFigures(
        subject.facts(), subject.figures, foremost(subject.figures.forTeams(figuresOf(FigureGroup::Passing)), 6));
    const std::size_t perColumn = (rows.size() + 2) / 3;
    flow.skip(14);
    flow.add(rowHeight * double(perColumn), [rows, perColumn](Canvas& canvas, const QRectF& area) {
        const double width = (area.width() - 2 * gutter) / 3;
        QRectF column(area.left(), area.top(), width, 0);
        for (std::size_t first = 0; first < rows.size(); first += perColumn) {
            const std::size_t count = std::min(perColumn, rows.size() - first);
            column.setHeight(rowHeight * double(count));
            paintComparison(canvas, column, std::span(rows).subspan(first, count));
            column.translate(width + gutter, 0);
        }
    });
}

} // namespace

void addPassing(PageFlow& flow, const Subject& subject) {
    const std::array networks{passNetwork(subject.facts(), subject.events(), Team::Home),
                              passNetwork(subject.facts(), subject.events(), Team::Away)};
    const bool hasNetworks = !networks[0].links.empty() || !networks[1].links.empty();
    if (!hasNetworks && subject.figures.forTeams({Figure::Progressive}).empty())
        return;
    flow.startSection(titleOf(ReportSection::Passing));
    addPassingFigures(flow, subject);
    if (hasNetworks) {
        addTeamPlots(
            flow, subject, Tr::tr("Pass networks"),
            Tr::tr("Each player at their average place on the ball; thicker lines are more passes"),
            [](Team) { return QString(); },
            [networks](Canvas& canvas, const QRectF& area, Team team) {
                paintPassNetwork(canvas, area, networks[std::size_t(team)]);
            });
        addTablePair(flow,
                     {busiestLinks(subject, networks[0], Team::Home), busiestLinks(subject, networks[1], Team::Away)});
    }
    addFigureMaps(flow, subject, Figure::Progressive,
                  Tr::tr("Complete open-play passes that cut the distance to goal by a quarter"), Figure::Passes,
                  Tr::tr("%1 of %2 passes"));
}

void addTerritory(PageFlow& flow, const Subject& subject) {
    const EventList touches = eventsWhere(subject.events(), [](const Event& event) {
        return event.team != Team::None && event.place.known() &&
               (event.type == EventType::Pass || event.type == EventType::Reception || event.type == EventType::Shot);
    });
    constexpr std::size_t fewestForHeat = 30;
    if (!subject.facts().showsPossession() && touches.size() < fewestForHeat)
        return;
    flow.startSection(titleOf(ReportSection::Territory), sectionTitleHeight + 450);
    if (subject.facts().showsPossession()) {
        constexpr double height = 280;
        flow.addHeading(Tr::tr("Time on the ball"), Tr::tr("Darker is in the opponents' half; dots are goals"), height);
        flow.add(height, [&subject](Canvas& canvas, const QRectF& area) {
            for (const Team team : bothTeams) {
                const QRectF line(area.left(), team == Team::Home ? area.top() - 3 : area.bottom() - 22, area.width(),
                                  26);
                const QString text =
                    canvas.match().teamName(team) + " · " + subject.figures.of(team).text(Figure::Possession);
                paintText(canvas.painter, line, text, {bodySize, canvas.colours.of(team), QFont::Bold});
            }
            paintPossession(canvas, area.adjusted(0, 24, 0, -24), subject.events());
        });
    }
    if (touches.size() >= fewestForHeat) {
        addTeamPlots(
            flow, subject, Tr::tr("Where they had the ball"), Tr::tr("Passes, receptions and shots"),
            [&](Team team) {
                return subject.facts().showsPossession()
                           ? Tr::tr("%1 of the territory").arg(subject.figures.of(team).text(Figure::Territory))
                           : QString();
            },
            [touches](Canvas& canvas, const QRectF& area, Team team) {
                paintHeatMap(canvas, area, eventHeat(canvas.facts, eventsOf(touches, team)), team, {});
            });
    }
    if (!subject.options.sections.contains(ReportSection::WithoutBall))
        addFigureMaps(flow, subject, Figure::Recoveries, Tr::tr("Where the ball was won or picked up"),
                      Figure::HighRecoveries, Tr::tr("%1, with %2 in the opponents' half"));
}

} // namespace rondo::report
