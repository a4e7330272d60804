#include "ui/analysis/figures/boards.h"

#include "base/tr.h"
#include "render/plots/pitch_plots.h"
#include "render/plots/team_plots.h"

namespace rondo {
namespace {

constexpr double captionHeight = 26;
constexpr double tileGap = 12;

struct Tile {
    Team team;
    QString title;
    std::function<void(const QRectF& area)> paint;
};

void paintCaption(const Canvas& canvas, const QRectF& line, const QString& name, const QColor& colour,
                  const QString& remark) {
    const TextStyle style{canvas.em, colour, QFont::DemiBold};
    const double nameWidth = std::min(style.widthOf(name) + 1, line.width() * 0.45);
    paintText(canvas.painter, {line.topLeft(), QSizeF(nameWidth, line.height())}, name, style);
    paintText(canvas.painter, line.adjusted(nameWidth + 8, 0, 0, 0), remark, {canvas.em, canvas.palette.mutedText});
}

/// In one column or two, whichever gives larger pitches. Returns the height that they take.
double paintTiles(Canvas& canvas, const QRectF& area, const std::vector<Tile>& tiles, const QString& whenEmpty) {
    if (tiles.empty()) {
        paintText(canvas.painter, area, whenEmpty,
                  {canvas.em, canvas.palette.mutedText, QFont::Normal, Qt::AlignHCenter});
        return area.height();
    }
    const double aspect = pitchPlotHeight(canvas.match().pitch, 1);
    const auto rowsWith = [&](std::size_t columns) { return std::ceil(double(tiles.size()) / double(columns)); };
    const auto widthWith = [&](std::size_t columns) {
        return std::min((area.width() + tileGap) / double(columns) - tileGap,
                        (area.height() / rowsWith(columns) - captionHeight) / aspect);
    };
    const std::size_t columns = widthWith(1) >= widthWith(2) ? 1 : 2;
    const double width = std::max(1.0, widthWith(columns));
    const double left = area.center().x() - ((width + tileGap) * double(columns) - tileGap) / 2;
    const double height = width * aspect + captionHeight;
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const Tile& tile = tiles[index];
        const std::size_t row = index / columns;
        const QRectF line(left + (width + tileGap) * double(index % columns), area.top() + height * double(row), width,
                          captionHeight);
        paintCaption(canvas, line, canvas.match().teamName(tile.team), canvas.colours.of(tile.team), tile.title);
        tile.paint({line.bottomLeft(), QSizeF(width, width * aspect)});
    }
    return height * rowsWith(columns);
}

EventList placedEventsOf(const Findings& findings, Team team) {
    return eventsWhere(findings.events, [&](const Event& event) { return event.team == team && event.place.known(); });
}

QString whyNoMap(const Findings& findings) {
    if (!findings.match().events.empty())
        return Tr::tr("No event that passes the filter has a place on the pitch.");
    return findings.match().tracking ? Tr::tr("This match has no events yet. Choose Detect events in the menu.")
                                     : Tr::tr("This match has no events yet. Add some on the Label page.");
}

} // namespace

void paintFiguresBoard(Canvas& canvas, const QRectF& area, const Findings& findings) {
    const std::vector<ComparedRow> rows =
        comparedFigures(findings.facts(), findings.figures, findings.figures.forTeams(), findings.filter);
    const QRectF line(area.left(), area.top(), area.width() - 6, captionHeight);
    const double half = line.width() / 2 + 4;
    paintText(canvas.painter, line.adjusted(0, 0, -half, 0), canvas.match().teamName(Team::Home),
              {canvas.em, canvas.colours.home, QFont::DemiBold});
    paintText(canvas.painter, line.adjusted(half, 0, 0, 0), canvas.match().teamName(Team::Away),
              {canvas.em, canvas.colours.away, QFont::DemiBold, Qt::AlignRight});
    paintComparison(canvas, {line.bottomLeft(), QSizeF(line.width(), figureRowHeight * double(rows.size()))}, rows);
}

void paintPassingBoard(Canvas& canvas, const QRectF& area, const Findings& findings) {
    std::vector<Tile> tiles;
    for (const Team team : bothTeams) {
        const EventList placed = placedEventsOf(findings, team);
        const EventList passes = eventsOf(placed, EventType::Pass);
        const EventList shown = passes.empty() ? placed : passes;
        if (!shown.empty())
            tiles.push_back(
                {team,
                 (passes.empty() ? Tr::tr("Events: %L1") : Tr::tr("Passes: %L1; dashed where lost")).arg(shown.size()),
                 [&canvas, shown](const QRectF& box) { paintEventMap(canvas, box, shown); }});
    }
    for (const Team team : bothTeams)
        if (const PassNetwork network = passNetwork(findings.facts(), findings.events, team); !network.links.empty())
            tiles.push_back({team, Tr::tr("Pass network"),
                             [&canvas, network](const QRectF& box) { paintPassNetwork(canvas, box, network); }});
    paintTiles(canvas, area, tiles, whyNoMap(findings));
}

void paintTerritoryBoard(Canvas& canvas, const QRectF& area, const Findings& findings, bool positions) {
    std::vector<Tile> tiles;
    for (const Team team : bothTeams) {
        const EventList events = placedEventsOf(findings, team);
        const HeatMap heat =
            positions ? positionHeat(findings.match(), team, findings.filter) : eventHeat(findings.facts(), events);
        if (!heat.empty())
            tiles.push_back(
                {team, positions ? Tr::tr("Where the players moved") : Tr::tr("Where the events start"),
                 [&canvas, heat, team, events](const QRectF& box) { paintHeatMap(canvas, box, heat, team, events); }});
    }
    const bool charted = findings.facts().showsPossession();
    const double used =
        paintTiles(canvas, area.adjusted(0, 0, 0, charted ? -0.38 * area.height() : 0), tiles, whyNoMap(findings));
    if (!charted)
        return;
    const QRectF line(area.left(), area.top() + used + 6, area.width(), captionHeight);
    paintCaption(canvas, line, Tr::tr("Time on the ball"), canvas.palette.text,
                 Tr::tr("Solid in the opponents' half; dots are goals"));
    paintPossession(canvas, {line.bottomLeft(), area.bottomRight()}, findings.events);
}

} // namespace rondo
