#include "render/plots/pitch_plots.h"

#include "base/format.h"
#include "base/tr.h"
#include "match/passes.h"
#include "match/player_names.h"
#include "render/mixed_colour.h"

#include <QPainterPath>

namespace rondo {
namespace {

constexpr double plotMargin = 2.5; // metres

QColor groundOf(const Palette& palette) {
    return palette.isDark ? palette.window : palette.raised;
}

/// Grey and not green, so that the teams' colours are the only ones.
PitchTransform paintGround(const Canvas& canvas, const QRectF& area) {
    const PitchTransform view(canvas.match().pitch, area, false, plotMargin);
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(groundOf(canvas.palette));
    canvas.painter.drawRoundedRect(view.field(plotMargin), view.scale(), view.scale());
    return view;
}

void paintLines(const Canvas& canvas, const PitchTransform& view) {
    // Opaque, since Qt writes a translucent line into a PDF as its outline, which is seven times as long.
    const QColor colour = mixed(groundOf(canvas.palette), canvas.palette.mutedText, 0.45F);
    const double y = -view.pitch().width / 2 - plotMargin / 2;
    paintMarkings(canvas.painter, view, colour);
    paintArrow(canvas.painter, view.map({-7, y}), view.map({7, y}), QPen(colour, 0.4 * view.scale()));
}

/// A place far off the pitch is drawn at its edge.
QPointF spotOf(const PitchTransform& view, Point place) {
    const Point limit{view.pitch().length / 2 + 1.5, view.pitch().width / 2 + 1.5};
    return view.map({std::clamp(place.x, -limit.x, limit.x), std::clamp(place.y, -limit.y, limit.y)});
}

} // namespace

double pitchPlotHeight(const Pitch& pitch, double width) {
    return width * (pitch.width + 2 * plotMargin) / (pitch.length + 2 * plotMargin);
}

PitchTransform paintPlainPitch(const Canvas& canvas, const QRectF& area) {
    const PitchTransform view = paintGround(canvas, area);
    paintLines(canvas, view);
    return view;
}

void paintEventMap(Canvas& canvas, const QRectF& area, const EventList& events, const MapStyle& style) {
    const PitchTransform view = paintPlainPitch(canvas, area);
    const double crowding = std::clamp(std::sqrt(60.0 / double(events.size() + 1)), 0.4, 1.0);
    const auto isFaint = [&](const Event* event) {
        return style.isFaint ? style.isFaint(*event) : isFailedPass(*event);
    };
    EventList ordered = events;
    std::stable_partition(ordered.begin(), ordered.end(), isFaint);
    for (const Event* event : ordered) {
        const EventFacts& facts = canvas.facts.of(*event);
        const Point from = style.atEnd ? facts.to : facts.from;
        if (!from.known())
            continue;
        const bool failed = isFaint(event);
        const QColor colour =
            failed ? withAlpha(canvas.palette.mutedText, 0.1 + 0.65 * crowding)
                   : withAlpha(canvas.colours.of(event->team), style.isFaint ? 1 : 0.15 + 0.8 * crowding);
        QLineF path(spotOf(view, from), spotOf(view, from));
        const bool travels =
            event->type == EventType::Pass || event->source == Source::Measured || event->context.threat;
        if (travels && !style.atEnd && distance(from, facts.to) > 0) {
            path.setP2(spotOf(view, facts.to));
            paintArrow(canvas.painter, path.p1(), path.p2(),
                       QPen(colour, 0.32 * view.scale() * crowding, failed ? Qt::DashLine : Qt::SolidLine));
        } else {
            canvas.painter.setPen(QPen(groundOf(canvas.palette), 0.15 * view.scale()));
            canvas.painter.setBrush(colour);
            const double radius = view.scale() * (style.isFaint && !failed ? 0.3 + crowding : crowding);
            canvas.painter.drawEllipse(path.p1(), radius, radius);
        }
        canvas.hotspots.push_back({path, 1.2 * view.scale(), {}, {event}});
    }
}

void paintPassNetwork(Canvas& canvas, const QRectF& area, const PassNetwork& network) {
    const PitchTransform view = paintPlainPitch(canvas, area);
    if (network.links.empty())
        return;
    const QColor colour = canvas.colours.of(network.nodes[0].player.team);
    double mostPasses = 0;
    for (const PassNetwork::Node& node : network.nodes)
        mostPasses = std::max(mostPasses, double(node.passes.size()));
    std::vector<QPointF> centres;
    std::vector<double> radii;
    for (const PassNetwork::Node& node : network.nodes) {
        centres.push_back(spotOf(view, node.place));
        radii.push_back(view.scale() * (1.9 + 1.4 * double(node.passes.size()) / mostPasses));
    }
    spreadApart(centres, radii, 1.15);

    for (auto link = network.links.rbegin(); link != network.links.rend(); ++link) {
        const double share = double(link->passes.size()) / double(network.links[0].passes.size());
        if (share < 0.15)
            continue;
        const QLineF line(centres[link->first], centres[link->second]);
        canvas.painter.setPen(
            QPen(withAlpha(colour, 0.1 + 0.8 * share), 1.3 * share * view.scale(), Qt::SolidLine, Qt::FlatCap));
        canvas.painter.drawLine(line);
        const QString text = Tr::tr("%1 and %2")
                                 .arg(canvas.match().playerName(network.nodes[link->first].player),
                                      canvas.match().playerName(network.nodes[link->second].player));
        canvas.hotspots.push_back({line, view.scale(), text, link->passes});
    }
    for (std::size_t index = 0; index < centres.size(); ++index) {
        const PassNetwork::Node& node = network.nodes[index];
        canvas.painter.setPen(QPen(groundOf(canvas.palette), 0.4 * view.scale()));
        canvas.painter.setBrush(colour);
        canvas.painter.drawEllipse(centres[index], radii[index], radii[index]);
        const QPointF corner(radii[index], radii[index]);
        paintText(canvas.painter, {centres[index] - corner, centres[index] + corner},
                  markText(canvas.match(), node.player),
                  {1.3 * view.scale() + 0.5 * radii[index], textColourOn(colour), QFont::DemiBold, Qt::AlignHCenter});
        canvas.hotspots.push_back(
            {{centres[index], centres[index]}, radii[index], canvas.match().playerName(node.player), node.passes});
    }
}

void paintHeatMap(Canvas& canvas, const QRectF& area, const HeatMap& heat, Team team, const EventList& events) {
    const PitchTransform view = paintGround(canvas, area);
    canvas.painter.save();
    canvas.painter.setClipRect(view.field(), Qt::IntersectClip);
    for (int band = 1; band <= 7; ++band) {
        QPainterPath path;
        for (const HeatMap::Outline& outline : heat.contour(band / 7.6)) {
            QPolygonF polygon;
            for (const Point point : outline)
                polygon << view.map(point);
            path.addPolygon(polygon);
        }
        canvas.painter.fillPath(path, withAlpha(canvas.colours.of(team), 0.04 + 0.05 * band));
    }
    canvas.painter.restore();
    paintLines(canvas, view);

    constexpr double zoneSize = 11.5; // metres
    std::map<std::pair<double, double>, EventList> zones;
    for (const Event* event : events)
        if (const Point from = canvas.facts.of(*event).from; from.known())
            zones[{std::round(from.x / zoneSize), std::floor(from.y / zoneSize) + 0.5}].push_back(event);
    for (const auto& [zone, inside] : zones) {
        const QPointF centre = view.map(Point{zone.first, zone.second} * zoneSize);
        canvas.hotspots.push_back(
            {{centre, centre}, 0.62 * zoneSize * view.scale(), Tr::tr("In this part of the pitch"), inside});
    }
}

void paintSequence(Canvas& canvas, const QRectF& area, const ShotSequence& sequence) {
    constexpr std::size_t mostKicks = 8;
    const PitchTransform view = paintPlainPitch(canvas, area);
    const QColor colour = canvas.colours.of(sequence.shot().team);
    EventList kicks = eventsWhere(sequence.events, [](const Event& event) {
        return (event.type == EventType::Pass || event.type == EventType::Shot) && event.place.known();
    });
    kicks.erase(kicks.begin(), kicks.end() - std::ptrdiff_t(std::min(kicks.size(), mostKicks)));
    const auto strength = [&](std::size_t index) { return std::max(0.3, 1 - 0.13 * double(kicks.size() - 1 - index)); };
    for (std::size_t index = 0; index < kicks.size(); ++index) {
        const EventFacts& facts = canvas.facts.of(*kicks[index]);
        const bool isShot = kicks[index]->type == EventType::Shot;
        const Point next = index + 1 < kicks.size() ? canvas.facts.of(*kicks[index + 1]).from : view.pitch().goal(1);
        const QLineF path(spotOf(view, facts.from), spotOf(view, facts.to.known() ? facts.to : next));
        const QColor faded = withAlpha(colour, strength(index));
        paintArrow(canvas.painter, path.p1(), path.p2(),
                   isShot ? QPen(canvas.palette.text, 0.45 * view.scale()) : QPen(faded, 0.36 * view.scale()));
        canvas.painter.setPen(QPen(faded, 0.36 * view.scale(), Qt::DotLine, Qt::RoundCap));
        if (!isShot && QLineF(path.p2(), spotOf(view, next)).length() > view.scale())
            canvas.painter.drawLine(path.p2(), spotOf(view, next));
        canvas.hotspots.push_back({path, 1.5 * view.scale(), {}, {kicks[index]}});
    }
    for (const Event* kick : kicks)
        paintPlayerMark(canvas.painter, spotOf(view, canvas.facts.of(*kick).from), 2 * view.scale(),
                        kick->type == EventType::Shot ? canvas.palette.text : colour,
                        markText(canvas.match(), kick->playerKey()));
}

QString describeEvent(const MatchFacts& facts, const Event& event) {
    QStringList parts{facts.match().formatMoment(event.at, 0), kindTitle(event),
                      event.player.isEmpty() && event.team != Team::None ? facts.match().teamName(event.team)
                                                                         : facts.match().playerName(event.playerKey())};
    if (!event.receiver.isEmpty() && event.type != EventType::Substitution)
        parts.back() += QStringLiteral(" → ") + facts.match().playerName({event.team, event.receiver});
    if (event.outcome != Outcome::Unknown)
        parts << titleOf(event.outcome);
    QStringList lines{parts.join(" · ")};
    if (event.source == Source::Measured)
        for (const Label& label : event.labels)
            lines << codeTitle(label.text);
    const EventFacts& own = facts.of(event);
    if (!std::isnan(own.xg))
        lines << Tr::tr("%1 xG").arg(formatXg(own.xg));
    if (event.context.threat)
        lines << Tr::tr("%1 xT").arg(formatNumber(*event.context.threat, 3));
    if (!std::isnan(own.nearestOpponent))
        lines << Tr::tr("Nearest opponent: %1").arg(formatMetres(own.nearestOpponent, 1));
    if (own.bypassed > 0)
        lines << Tr::tr("Opponents bypassed: %1").arg(own.bypassed);
    return lines.join('\n');
}

} // namespace rondo
