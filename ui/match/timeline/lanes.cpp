#include "ui/match/timeline/lanes.h"

#include "base/tr.h"
#include "match/names.h"
#include "match/unreviewed.h"

#include <QHash>
#include <QSet>

namespace rondo {
namespace {

void addMark(Lane& lane, const Mark& mark) {
    lane.marks.push_back(mark);
    lane.longest = std::max(lane.longest, mark.end - mark.at.time);
}

bool isRareType(EventType type) {
    return type == EventType::Shot || type == EventType::OwnGoal || type == EventType::Card ||
           type == EventType::Substitution;
}

Lane phaseLane(const CountedMatch& match, Team team) {
    Lane lane{
        .key = "phases:" + keyOf(team), .title = Tr::tr("Phases of %1").arg(match.teamName(team)), .holdsPhases = true};
    for (const PhaseSpan& span : match.measured->phases) {
        const Phase phase = span.onBall == opponentOf(team) ? span.withoutBall : span.withBall;
        if (phase == Phase::None)
            continue;
        // A phase of this team goes on while the other team changes from one to the next.
        if (!lane.marks.empty() && lane.marks.back().phase == phase &&
            lane.marks.back().endMoment() == span.span.start()) {
            lane.marks.back().end = span.span.end;
            lane.longest = std::max(lane.longest, span.span.end - lane.marks.back().at.time);
        } else {
            addMark(lane, {.at = span.span.start(), .end = span.span.end, .team = team, .phase = phase});
        }
    }
    return lane;
}

/// The club's codes in the order of the layout, then other codes by name, then the built-in types. A code that is
/// called like a type shares its lane.
std::vector<Lane> eventLanes(const EventList& events, const CodeLayout& layout) {
    struct Ranked {
        std::size_t rank = 0;
        Lane lane;
    };
    std::vector<Ranked> ranked;
    QHash<QString, std::size_t> byKey;
    const auto laneNamed = [&](const QString& key, std::size_t rank, const Event& example) {
        if (!byKey.contains(key)) {
            const Code* code = layout.find({.type = example.type, .code = example.goesByCode() ? key : QString()});
            const auto named = std::ranges::find(layout.codes, key, &Code::name);
            code = named != layout.codes.end() ? &*named : code;
            byKey.insert(key, ranked.size());
            ranked.push_back({named != layout.codes.end() ? std::size_t(named - layout.codes.begin()) : rank,
                              {key, codeTitle(key), code ? code->colour : std::nullopt}});
        }
        return byKey.value(key);
    };
    QSet<QString> names;
    for (const Code& code : layout.codes)
        names.insert(code.name);
    std::vector<std::optional<std::size_t>> byType(allNamed<EventType>().size());
    for (const Event* event : events) {
        const auto type = std::size_t(event->type);
        const bool hasOwnLane =
            event->goesByCode() && (event->source != Source::Provider || names.contains(event->code));
        if (!hasOwnLane && !byType[type])
            byType[type] = laneNamed(allNamed<EventType>()[type].title, layout.codes.size() + 1 + type, *event);
        const std::size_t lane = hasOwnLane ? laneNamed(event->code, layout.codes.size(), *event) : *byType[type];
        addMark(ranked[lane].lane,
                {.at = event->at,
                 .end = event->type == EventType::Other ? event->endTime.value_or(event->at.time) : event->at.time,
                 .id = event->id,
                 .team = event->team,
                 .standsOut = hasOwnLane || isRareType(event->type),
                 .isGoal = event->isGoal(),
                 .isUnreviewed = isUnreviewed(*event),
                 .isEditable = event->source != Source::Measured});
    }
    std::ranges::sort(ranked, [](const Ranked& a, const Ranked& b) {
        return a.rank != b.rank ? a.rank < b.rank : a.lane.title < b.lane.title;
    });
    std::vector<Lane> lanes;
    for (Ranked& each : ranked)
        lanes.push_back(std::move(each.lane));
    return lanes;
}

} // namespace

Lanes lanesOf(const CountedMatch& match, const EventList& events, bool withPhases) {
    std::vector<Lane> all = eventLanes(events, match.codes);
    if (withPhases && match.measured && !match.measured->phases.empty())
        all.insert(all.begin(), {phaseLane(match, Team::Home), phaseLane(match, Team::Away)});
    // As unsigned, the -1 of a row that is not named comes last.
    std::ranges::stable_sort(all, {},
                             [&](const Lane& lane) { return std::size_t(match.codes.rowOrder.indexOf(lane.key)); });
    Lanes lanes;
    for (Lane& lane : all)
        (match.codes.hiddenRows.contains(lane.key) ? lanes.hidden : lanes.shown).push_back(std::move(lane));
    return lanes;
}

QStringList reorderedRows(const CodeLayout& layout, const std::vector<Lane>& shown, std::size_t from, std::size_t to) {
    QStringList order = layout.rowOrder;
    for (const Lane& lane : shown)
        if (!order.contains(lane.key))
            order << lane.key;
    order.move(order.indexOf(shown[from].key), order.indexOf(shown[to].key));
    return order;
}

} // namespace rondo
