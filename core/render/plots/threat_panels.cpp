#include "render/plots/threat_panels.h"

#include "base/format.h"
#include "base/tr.h"
#include "match/passes.h"
#include "render/plots/spell_plots.h"

namespace rondo {
namespace {

/// The chosen passes and carries in open play that raised the threat, in order of time.
EventList threatsOf(const PanelMaker& maker) {
    const auto raises = [](const Event& event) { return openPlayThreat(event) > 0; };
    EventList events = eventsWhere(maker.filter.apply(maker.match()), [&](const Event& event) {
        return raises(event) && event.source != Source::Measured;
    });
    for (const Event& moment : maker.match().moments)
        if (raises(moment) && maker.filter.accepts(moment, maker.match()))
            events.push_back(&moment);
    std::ranges::stable_sort(events, {}, &Event::at);
    return events;
}

double totalThreat(const EventList& events) {
    double total = 0;
    for (const Event* event : events)
        total += event->context.threat.value_or(0);
    return total;
}

/// The `most` that added most, in order of time.
EventList greatestThreats(EventList events, std::size_t most) {
    std::ranges::stable_sort(events, std::greater(), [](const Event* event) { return event->context.threat; });
    events.resize(std::min(most, events.size()));
    std::ranges::stable_sort(events, {}, &Event::at);
    return events;
}

/// Six zones along the pitch and five across, by where the events start.
using ThreatZones = std::map<std::pair<int, int>, EventList>;
constexpr int zonesAlong = 6;
constexpr int zonesAcross = 5;
constexpr std::size_t mostPlayed = 10;

ThreatZones threatZonesOf(const MatchFacts& facts, const EventList& events) {
    const Pitch& pitch = facts.match().pitch;
    const auto zoneOf = [](double share, int count) { return std::clamp(int((share + 0.5) * count), 0, count - 1); };
    ThreatZones zones;
    for (const Event* event : events) {
        const Point from = facts.of(*event).from;
        zones[{zoneOf(from.x / pitch.length, zonesAlong), zoneOf(from.y / pitch.width, zonesAcross)}].push_back(event);
    }
    return zones;
}

void paintThreatZones(Canvas& canvas, const QRectF& area, const ThreatZones& zones, Team team, double most) {
    const PitchTransform view = paintPlainPitch(canvas, area);
    const Point size{view.pitch().length / zonesAlong, view.pitch().width / zonesAcross};
    for (const auto& [zone, events] : zones) {
        const Point corner{(zone.first - zonesAlong / 2.0) * size.x, (zone.second - zonesAcross / 2.0) * size.y};
        const QRectF box = view.map(corner, corner + size);
        const double threat = totalThreat(events);
        canvas.painter.fillRect(box, withAlpha(canvas.colours.of(team), 0.7 * threat / most));
        if (threat >= 0.005)
            paintText(canvas.painter, box, formatXg(threat),
                      {std::min(canvas.em, 3.2 * view.scale()), canvas.palette.text, QFont::Normal, Qt::AlignHCenter});
        canvas.addHotspot(box, Tr::tr("%1 xT from here").arg(formatXg(threat)), greatestThreats(events, mostPlayed));
    }
}

void addThreatFlow(PanelMaker& maker, const EventList& threats) {
    maker.add(
        Tr::tr("The flow of the match"), Tr::tr("The threat that passes and carries added; dots are goals"), 16,
        [threats](Canvas& canvas, const QRectF& area) {
            const auto partsOf = [&](const TimeOnBall& spell, Team team) {
                const EventList own = eventsWhere(
                    threats, [&](const Event& event) { return event.team == team && spell.span.contains(event.at); });
                const double threat = totalThreat(own);
                return std::vector<BarPart>{{threat, canvas.colours.of(team),
                                             Tr::tr("%1: %2 xT").arg(canvas.match().teamName(team), formatXg(threat)),
                                             greatestThreats(own, mostPlayed)}};
            };
            paintSpellBars(canvas, area, possessionOverTime(canvas.facts, {}), partsOf, BarUnit::Threat);
        });
}

} // namespace

void addThreatPanels(PanelMaker& maker) {
    constexpr std::size_t mostArrows = 15;
    const EventList threats = threatsOf(maker);
    if (threats.empty())
        return;
    addThreatFlow(maker, threats);
    const std::array zones{threatZonesOf(maker.facts, eventsOf(threats, Team::Home)),
                           threatZonesOf(maker.facts, eventsOf(threats, Team::Away))};
    double most = 0;
    EventList greatest;
    for (const Team team : bothTeams) {
        for (const auto& [zone, events] : zones[std::size_t(team)])
            most = std::max(most, totalThreat(events));
        std::ranges::copy(greatestThreats(eventsOf(threats, team), mostArrows), std::back_inserter(greatest));
    }
    maker.addPitches(
        Tr::tr("Where the threat came from"), Tr::tr("By where each pass or carry that added some began"),
        [](Team) { return QString(); },
        [zones, most](Canvas& canvas, const QRectF& area, Team team) {
            paintThreatZones(canvas, area, zones[std::size_t(team)], team, most);
        });
    maker.addMaps(Tr::tr("The passes and carries that added the most threat"), {}, greatest);
    maker.addLeaders(Tr::tr("Who added threat"), {"xt", "xt_from_passes", "xt_from_carries"});
}

} // namespace rondo
