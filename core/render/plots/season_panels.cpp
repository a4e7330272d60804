#include "render/plots/season_panels.h"

#include "base/format.h"
#include "base/tr.h"
#include "match/passes.h"
#include "render/shots/shot_map_painter.h"

namespace rondo {
namespace {

/// More arrows than this on one pitch hide each other.
constexpr std::size_t mostArrows = 300;

void addSeasonHeat(PanelMaker& maker, const QString& title, const EventList& events) {
    if (std::ranges::none_of(events, [](const Event* event) { return event->place.known(); }))
        return;
    maker.addPitches(
        title, Tr::tr("Where they start"),
        [&](Team team) { return formatNumber(double(eventsOf(events, team).size())); },
        [events](Canvas& canvas, const QRectF& area, Team team) {
            const EventList own = eventsOf(events, team);
            paintHeatMap(canvas, area, eventHeat(canvas.facts, own), team, own);
        });
}

void addArrowsOrHeat(PanelMaker& maker, const QString& title, const EventList& events) {
    if (std::max(eventsOf(events, Team::Home).size(), eventsOf(events, Team::Away).size()) > mostArrows)
        addSeasonHeat(maker, title, events);
    else
        maker.addMaps(title, {}, events);
}

void addSeasonShots(PanelMaker& maker, const MatchShots& shots, bool isOneTeam) {
    const auto paint = [&shots](Canvas& canvas, const QRectF& area) {
        paintShotMap(canvas.painter, area, shots, canvas.palette);
        const PitchTransform view =
            shotMapTransform(area, QFontMetricsF(canvas.painter.font(), canvas.painter.device()).height());
        for (const Shot& shot : shots.shots)
            if (const QPointF centre = markOf(shot, view, canvas.colours).centre; !std::isnan(centre.x()))
                canvas.hotspots.push_back({{centre, centre},
                                           1.2 * view.scale(),
                                           {},
                                           {&canvas.match().events[std::size_t(shot.event.id - 1)]}});
    };
    const auto shotsOf = [&](Team team) {
        return Tr::tr("%1: %2").arg(maker.match().teamName(team),
                                    formatNumber(double(eventsOf(maker.facts.events(), team).size())));
    };
    maker.add(isOneTeam ? Tr::tr("Shots taken and conceded") : Tr::tr("Shots"),
              shotsOf(Team::Home) + QStringLiteral(" · ") + shotsOf(Team::Away), 42, paint);
}

void addSeasonPassing(PanelMaker& maker, bool isOneTeam) {
    if (const PassNetwork network = isOneTeam ? usualNetwork(maker.facts) : PassNetwork(); !network.links.empty())
        maker.add(Tr::tr("Pass network"), Tr::tr("The eleven who passed most"), 30,
                  [network](Canvas& canvas, const QRectF& area) { paintPassNetwork(canvas, area, network); });
    addArrowsOrHeat(maker, Tr::tr("Passes"), maker.facts.events());
    for (const char* key : {"progressive_passes", "passes_into_box", "crosses"}) {
        const Figure figure = figureWithKey(key);
        EventList events;
        for (const Team team : maker.teams)
            std::ranges::copy(EventsBehind(maker.facts, maker.filter, team)(figure), std::back_inserter(events));
        addArrowsOrHeat(maker, figure.title(), events);
    }
}

void addSeasonThreat(PanelMaker& maker) {
    constexpr std::size_t mostShown = 40;
    EventList best;
    for (const Team team : maker.teams) {
        EventList own = eventsOf(maker.facts.events(), team);
        std::ranges::stable_sort(own, std::greater(), [](const Event* event) { return event->context.threat; });
        best.insert(best.end(), own.begin(), own.begin() + std::ptrdiff_t(std::min(mostShown, own.size())));
    }
    maker.addMaps(Tr::tr("The passes and carries that added the most threat"), {}, best);
    addSeasonHeat(maker, Tr::tr("All that added a threat of 0.01 or more"), maker.facts.events());
}

void addSeasonSetPieces(PanelMaker& maker) {
    const auto kicks = [&](SetPiece kind) {
        return eventsWhere(maker.facts.events(), [&](const Event& event) {
            return event.type == EventType::Pass && event.setPiece == kind && maker.facts.of(event).from.x > 0;
        });
    };
    const QString remark = Tr::tr("Where they came down; grey where the ball was lost");
    maker.addMaps(Tr::tr("Corners"), remark, kicks(SetPiece::Corner), {.atEnd = true});
    addArrowsOrHeat(maker, Tr::tr("Free kicks in the other team's half"), kicks(SetPiece::FreeKick));
    maker.addMaps(Tr::tr("Shots from corners and free kicks"), Tr::tr("Grey unless it was a goal"),
                  eventsOf(maker.facts.events(), EventType::Shot),
                  {.isFaint = [](const Event& shot) { return !shot.isGoal(); }});
}

} // namespace

template <>
std::span<const Named<SeasonMap>> allNamed() {
    static constexpr Named<SeasonMap> names[] = {
        {SeasonMap::Shots, "shots", QT_TRANSLATE_NOOP("Names", "Shots")},
        {SeasonMap::Passing, "passing", QT_TRANSLATE_NOOP("Names", "Passing")},
        {SeasonMap::Threat, "threat", QT_TRANSLATE_NOOP("Names", "Threat")},
        {SeasonMap::SetPieces, "set_pieces", QT_TRANSLATE_NOOP("Names", "Set pieces")},
        {SeasonMap::Events, "events", QT_TRANSLATE_NOOP("Names", "All that passes the filter")},
    };
    return names;
}

PassNetwork usualNetwork(const MatchFacts& facts) {
    constexpr std::size_t eleven = 11;
    std::map<QString, int> counts;
    for (const Event* pass : eventsOf(facts.events(), Team::Home))
        if (!pass->player.isEmpty())
            ++counts[pass->player];
    std::vector<std::pair<QString, int>> busiest(counts.begin(), counts.end());
    std::ranges::stable_sort(busiest, std::greater(), &std::pair<QString, int>::second);
    busiest.resize(std::min(eleven, busiest.size()));
    const std::map<QString, int> usual(busiest.begin(), busiest.end());
    const auto isAmongThem = [&](const Event& pass) {
        return usual.contains(pass.player) && usual.contains(pass.receiver);
    };
    return passNetwork(facts, eventsWhere(facts.events(), isAmongThem), Team::Home);
}

bool belongsOn(SeasonMap map, const Event& event) {
    const auto isKick = [](SetPiece kind) { return kind == SetPiece::Corner || kind == SetPiece::FreeKick; };
    switch (map) {
    case SeasonMap::Shots: return event.type == EventType::Shot;
    case SeasonMap::Passing: return event.type == EventType::Pass;
    case SeasonMap::Threat: return openPlayThreat(event) >= leastNotableThreat;
    case SeasonMap::SetPieces:
        return isKick(event.type == EventType::Shot ? event.moveStart.value_or(event.setPiece) : event.setPiece);
    case SeasonMap::Events: break;
    }
    return true;
}

bool showsBothSides(SeasonMap map) {
    return map == SeasonMap::Shots || map == SeasonMap::SetPieces;
}

Panels seasonPanels(SeasonMap map, const MatchFacts& facts, const MatchShots& shots, bool isOneTeam) {
    const Filter everything;
    const MatchFigures noFigures;
    PanelMaker maker(facts, everything, noFigures);
    std::erase_if(maker.teams, [&](Team team) { return eventsOf(facts.events(), team).empty(); });
    switch (map) {
    case SeasonMap::Shots: addSeasonShots(maker, shots, isOneTeam); break;
    case SeasonMap::Passing: addSeasonPassing(maker, isOneTeam); break;
    case SeasonMap::Threat: addSeasonThreat(maker); break;
    case SeasonMap::SetPieces: addSeasonSetPieces(maker); break;
    case SeasonMap::Events: addArrowsOrHeat(maker, Tr::tr("Events"), facts.events()); break;
    }
    return std::move(maker.panels);
}

} // namespace rondo
