#include "detect/evaluate/scoring.h"

#include "base/tr.h"
#include "match/counted_match.h"
#include "match/names.h"

#include <algorithm>

namespace rondo {
namespace {

/// Events can only match within one group.
struct GroupKey {
    ScoredKind kind;
    int period = 1;
    Team team = Team::None;
    QString who;

    bool operator<(const GroupKey& other) const {
        return std::tie(kind, period, team, who) < std::tie(other.kind, other.period, other.team, other.who);
    }
};

struct Group {
    EventList gold;
    EventList found;
};

using Groups = std::map<GroupKey, Group>;
constexpr int noPartner = -1;

void addToGroups(Groups& groups, EventList Group::*side, const Event& event, bool anyPlayer) {
    const bool anyone = anyPlayer || event.type == EventType::Out;
    const GroupKey key{event.type, event.at.period, anyone ? Team::None : event.team,
                       anyone ? QString() : event.player};
    (groups[key].*side).push_back(&event);
    if (event.setPiece != SetPiece::None)
        (groups[{ScoredKind::setPiece(), event.at.period, Team::None, keyOf(event.setPiece)}].*side).push_back(&event);
}

Micros timeApart(const Event* a, const Event* b) {
    return std::abs(a->at.time - b->at.time);
}

/// For each of `found`, its index in `gold` in a largest one-to-one matching of the two sorted lists.
std::vector<int> earliestPartners(const EventList& found, const EventList& gold, Micros tolerance) {
    std::vector<int> partners;
    std::size_t next = 0;
    for (const Event* event : found) {
        while (next < gold.size() && gold[next]->at.time < event->at.time - tolerance)
            ++next;
        const bool matches = next < gold.size() && timeApart(gold[next], event) <= tolerance;
        partners.push_back(matches ? int(next++) : noPartner);
    }
    return partners;
}

/// Moves each pair onto a free neighbour that fits better, so that timing errors and the lists of mistakes name the
/// right events. Detections that an Unclear label could excuse stay put, which keeps every count as it was.
void tightenPairs(std::vector<int>& partners, const Group& group, const EventList& unclear, Micros tolerance) {
    const auto excusable = [&](const Event* event) {
        const auto near = std::ranges::lower_bound(unclear, event->at - tolerance, {}, &Event::at);
        return near != unclear.end() && timeApart(*near, event) <= tolerance;
    };
    auto takenFrom = int(group.gold.size());
    for (std::size_t last = partners.size(); last-- > 0;) {
        if (partners[last] == noPartner)
            continue;
        std::size_t found = last;
        int gold = std::exchange(partners[found], noPartner);
        const auto apart = [&](std::size_t f, int g) { return timeApart(group.found[f], group.gold[std::size_t(g)]); };
        while (gold + 1 < takenFrom && apart(found, gold + 1) < apart(found, gold))
            ++gold;
        while (found + 1 < partners.size() && partners[found + 1] == noPartner &&
               apart(found + 1, gold) < apart(found, gold) && !excusable(group.found[found]) &&
               !excusable(group.found[found + 1]))
            ++found;
        partners[found] = takenFrom = gold;
    }
}

void scoreGroup(KindScore& score, const Group& group, const EventList& unclear, Micros tolerance) {
    std::vector<int> partners = earliestPartners(group.found, group.gold, tolerance);
    tightenPairs(partners, group, unclear, tolerance);
    std::vector<bool> isHit(group.gold.size());
    EventList left;
    for (std::size_t i = 0; i < partners.size(); ++i) {
        if (partners[i] == noPartner) {
            left.push_back(group.found[i]);
        } else {
            isHit[std::size_t(partners[i])] = true;
            score.hits.push_back({*group.gold[std::size_t(partners[i])], *group.found[i]});
        }
    }
    for (std::size_t i = 0; i < isHit.size(); ++i)
        if (!isHit[i])
            score.misses.push_back(*group.gold[i]);
    const std::vector<int> excuses = earliestPartners(left, unclear, tolerance);
    for (std::size_t i = 0; i < left.size(); ++i)
        if (excuses[i] == noPartner)
            score.falseAlarms.push_back(*left[i]);
}

Interval wilsonInterval(int successes, int trials) {
    if (trials == 0)
        return {};
    constexpr double z = 1.959964;
    const double centre = (successes + z * z / 2) / (trials + z * z);
    const double reach =
        z * std::sqrt(double(successes) * (trials - successes) / trials + z * z / 4) / (trials + z * z);
    return {std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
}

} // namespace

ScoredKind ScoredKind::setPiece() {
    ScoredKind kind(EventType::Other);
    kind.isSetPiece = true;
    return kind;
}

QString ScoredKind::key() const {
    return isSetPiece ? QStringLiteral("set_piece") : keyOf(type);
}

QString ScoredKind::title() const {
    return isSetPiece ? Tr::tr("Set piece") : titleOf(type);
}

Interval Counts::precisionInterval() const {
    return wilsonInterval(hits, hits + falseAlarms);
}

Interval Counts::recallInterval() const {
    return wilsonInterval(hits, gold);
}

Interval Counts::f1Interval() const {
    // F1 = 2J / (1 + J), where J, the share of hits among hits, misses and false alarms, is a plain proportion.
    const Interval share = wilsonInterval(hits, gold + falseAlarms);
    return {2 * share.low / (1 + share.low), 2 * share.high / (1 + share.high)};
}

Counts& Counts::operator+=(const Counts& other) {
    gold += other.gold;
    hits += other.hits;
    falseAlarms += other.falseAlarms;
    return *this;
}

Scores scoreEvents(const Gold& gold, const std::vector<Event>& found, const ScoreOptions& options) {
    Groups groups;
    for (const Event& event : gold.events)
        addToGroups(groups, &Group::gold, event, options.anyPlayer);
    for (const Event& event : found)
        if (gold.stretches.contains(event.at))
            addToGroups(groups, &Group::found, event, options.anyPlayer);
    for (auto& [key, group] : groups) {
        std::ranges::sort(group.gold, {}, &Event::at);
        std::ranges::sort(group.found, {}, &Event::at);
    }

    Scores scores;
    for (const EventType type : gold.types)
        scores.try_emplace(type);
    if (gold.setPieces)
        scores.try_emplace(ScoredKind::setPiece());
    const EventList none;
    for (const auto& [key, group] : groups) {
        const auto score = scores.find(key.kind);
        if (score == scores.end())
            continue;
        const auto unclear = groups.find({EventType::Unclear, key.period, key.team, key.who});
        scoreGroup(score->second, group, unclear == groups.end() ? none : unclear->second.gold, options.tolerance);
    }
    for (auto& [kind, score] : scores) {
        std::ranges::sort(score.hits, {}, [](const Hit& hit) { return hit.gold.at; });
        std::ranges::sort(score.misses, {}, &Event::at);
        std::ranges::sort(score.falseAlarms, {}, &Event::at);
    }
    return scores;
}

void addCounts(CountTable& table, const Scores& scores) {
    for (const auto& [kind, score] : scores)
        table[kind] += score.counts();
}

} // namespace rondo
