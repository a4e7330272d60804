#include "base/format.h"
#include "base/tr.h"
#include "render/plots/season_panels.h"
#include "render/shots/shot_map_painter.h"
#include "ui/report/pdf/season/set_sections.h"

namespace rondo::report {
namespace {

constexpr double mapTitleHeight = 28;

Team pooledSide(Whose whose) {
    return whose == Whose::Own ? Team::Home : Team::Away;
}

/// Null where no such event has a place.
const MatchAnalysis* pooledFor(SetSubject& subject, Whose whose, const std::function<bool(const Event&)>& wanted) {
    MatchSet set = subject.dossier.set;
    if (whose == Whose::Opponents)
        for (SetMember& member : set.members)
            member.filter = {.team = opponentOf(member.side)};
    const MatchAnalysis& pool = subject.pool(
        set, [&](const Event& event) { return (event.place.known() || event.endPlace.known()) && wanted(event); });
    return pool.facts.events().empty() ? nullptr : &pool;
}

} // namespace

void addMapPair(PageFlow& flow, const QString& title, const QString& remark, const std::array<PitchMap, 2>& maps) {
    if (!maps[0].pool && !maps[1].pool)
        return;
    const double height = mapTitleHeight + pitchPlotHeight(Pitch(), flow.halfWidth());
    flow.addHeading(title, remark, height);
    flow.add(height, [maps](Canvas& canvas, const QRectF& area) {
        std::size_t side = 0;
        for (const PitchMap& map : maps) {
            if (!map.pool)
                continue;
            const QRectF half = halfOf(area, side++);
            paintText(canvas.painter, {half.topLeft(), QSizeF(half.width(), mapTitleHeight - 4)}, map.title,
                      {15, canvas.palette.text, QFont::DemiBold});
            Canvas own(canvas.painter, map.pool->facts, canvas.palette);
            map.paint(own, half.adjusted(0, mapTitleHeight, 0, 0));
        }
    });
}

PitchMap shotMap(SetSubject& subject, Whose whose) {
    const MatchAnalysis* pool =
        pooledFor(subject, whose, [](const Event& event) { return event.type == EventType::Shot; });
    if (!pool)
        return {};
    return {Tr::tr("Shots: %L1. Larger is a better chance, and a star is a goal").arg(pool->shots.shots.size()), pool,
            [pool, whose](Canvas& canvas, const QRectF& area) {
                const PitchTransform view = paintPlainPitch(canvas, area);
                std::vector<ShotMark> marks;
                for (const Shot& shot : pool->shots.shots)
                    if (!std::isnan(shot.xg))
                        marks.push_back({view.map(shot.situation.place), shot.xg, shot.event.isGoal(),
                                         canvas.colours.of(pooledSide(whose))});
                paintShotMarks(canvas.painter, marks, view.scale(), canvas.palette);
            }};
}

PitchMap networkMap(SetSubject& subject) {
    const MatchAnalysis* pool =
        pooledFor(subject, Whose::Own, [](const Event& event) { return event.type == EventType::Pass; });
    const PassNetwork network = pool ? usualNetwork(pool->facts) : PassNetwork();
    return {Tr::tr("The eleven who passed most; thicker lines are more passes"), network.links.empty() ? nullptr : pool,
            [network](Canvas& canvas, const QRectF& area) { paintPassNetwork(canvas, area, network); }};
}

PitchMap threatMap(SetSubject& subject, Whose whose) {
    constexpr std::size_t mostShown = 25;
    const MatchAnalysis* pool = pooledFor(subject, whose, [](const Event& event) {
        return event.type == EventType::Pass && belongsOn(SeasonMap::Threat, event);
    });
    EventList passes = pool ? pool->facts.events() : EventList();
    std::ranges::stable_sort(passes, std::greater(), [](const Event* pass) { return pass->context.threat; });
    passes.resize(std::min(passes.size(), mostShown));
    return {Tr::tr("The open-play passes that added the most threat"), pool,
            [passes](Canvas& canvas, const QRectF& area) { paintEventMap(canvas, area, passes); }};
}

PitchMap heatMap(SetSubject& subject, const QString& title, const std::function<bool(const Event&)>& wanted) {
    return {title,
            pooledFor(subject, Whose::Own, [&](const Event& event) { return event.place.known() && wanted(event); }),
            [](Canvas& canvas, const QRectF& area) {
                paintHeatMap(canvas, area, eventHeat(canvas.facts, canvas.facts.events()), Team::Home, {});
            }};
}

PitchMap deliveryMap(SetSubject& subject, const QString& title, SetPiece kind, Whose whose) {
    return {title,
            pooledFor(subject, whose,
                      [kind](const Event& event) {
                          return event.setPiece == kind && event.type == EventType::Pass && event.endPlace.known();
                      }),
            [](Canvas& canvas, const QRectF& area) {
                paintEventMap(canvas, area, canvas.facts.events(), {.atEnd = true});
            }};
}

} // namespace rondo::report
