#include "detect/touch/spells.h"
#include "detect/touch/touch_features.h"

#include <algorithm>

namespace rondo::possession {
namespace {

NearbyScoreFeatures nearbyScoreFeatures(const std::vector<Candidate>& candidates, const Candidate& candidate) {
    constexpr double noScore = -10;         // log-odds that stand for no candidate at all
    constexpr double samePlayerSpan = 1.2;  // s: about the time between two touches of a dribble
    constexpr double otherPlayerSpan = 0.6; // s
    constexpr double sameMoment = 0.15;     // s: within this, two players compete for one touch
    NearbyScoreFeatures best{candidate.score, noScore, noScore, noScore, noScore, noScore};
    const auto keepBest = [](double& kept, double score) { kept = std::max(kept, score); };
    auto other = std::ranges::lower_bound(candidates, candidate.time - samePlayerSpan, {}, &Candidate::time);
    for (; other != candidates.end() && other->time < candidate.time + samePlayerSpan; ++other) {
        if (&*other == &candidate)
            continue;
        const double lapse = other->time - candidate.time;
        if (other->player == candidate.player)
            keepBest(lapse < 0 ? best.samePlayerBefore : best.samePlayerAfter, other->score);
        else if (std::abs(lapse) < sameMoment)
            keepBest(best.otherPlayerNow, other->score);
        else if (std::abs(lapse) <= otherPlayerSpan)
            keepBest(lapse < 0 ? best.otherPlayerBefore : best.otherPlayerAfter, other->score);
    }
    best.leadOverOthers = candidate.score - best.otherPlayerNow;
    return best;
}

double touchRelation(const Candidate* a, const Candidate* b) {
    return a && b ? relationOf(*a->player, *b->player) : unknownValue;
}

LinkFeatures linkFeatures(const Candidate& candidate, const Candidate* other) {
    const double lapse = other ? std::abs(other->time - candidate.time) : unknownValue;
    const double length = other ? distance(other->place, candidate.place) : unknownValue;
    return {.relation = touchRelation(&candidate, other),
            .lapse = lapse,
            .distance = length,
            .meanSpeed = length / lapse,
            .score = other ? other->score : unknownValue};
}

/// The chosen touches next to a candidate in one direction of time. Each is null where there is none.
struct Neighbours {
    const Candidate* byAnyone = nullptr;
    const Candidate* byOther = nullptr;
};

Neighbours neighboursOf(const Candidate& candidate, const std::vector<const Candidate*>& chosen, int direction) {
    constexpr double sameTouch = 0.1; // s
    constexpr double farthest = 8;    // s: longer than any flight, so play has probably stopped in between
    const auto next = std::ranges::lower_bound(chosen, candidate.time, {}, &Candidate::time) - chosen.begin();
    Neighbours found;
    for (auto at = direction < 0 ? next - 1 : next; at >= 0 && at < std::ssize(chosen) && !found.byOther;
         at += direction) {
        const Candidate* other = chosen[std::size_t(at)];
        const double lapse = std::abs(other->time - candidate.time);
        if (lapse > farthest)
            break;
        if (lapse > sameTouch && !found.byAnyone)
            found.byAnyone = other;
        if (lapse > sameTouch && other->player != candidate.player)
            found.byOther = other;
    }
    return found;
}

ContextFeatures contextOf(const Candidate& candidate, const std::vector<Candidate>& candidates,
                          const std::vector<const Candidate*>& chosen) {
    const auto [previous, previousByOther] = neighboursOf(candidate, chosen, -1);
    const auto [next, nextByOther] = neighboursOf(candidate, chosen, 1);
    const Point from = previous ? previous->place : Point{};
    const Point to = next ? next->place : Point{};
    const Point arriving = previous ? (candidate.place - from) / (candidate.time - previous->time) : Point{};
    const Point leaving = next ? (to - candidate.place) / (next->time - candidate.time) : Point{};
    return {.scores = nearbyScoreFeatures(candidates, candidate),
            .previous = linkFeatures(candidate, previous),
            .next = linkFeatures(candidate, next),
            .previousByOther = linkFeatures(candidate, previousByOther),
            .nextByOther = linkFeatures(candidate, nextByOther),
            .neighboursRelation = touchRelation(previous, next),
            .otherNeighboursRelation = touchRelation(previousByOther, nextByOther),
            .detour = distanceToSegment(candidate.place, from, to),
            .turn = angleBetween(arriving, leaving),
            .kink = distance(arriving, leaving),
            .speedRatio = leaving.length() / (arriving.length() + 0.5)};
}

} // namespace

FeatureRows contextFeatures(const std::vector<Candidate>& candidates, const FeatureRows& touchRows) {
    FeatureRows rows{.values = {}, .columns = contextColumns};
    rows.values.reserve(candidates.size() * contextColumns);
    const std::vector<const Candidate*> chosen = chooseTouches(candidates);
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        rows.values.insert(rows.values.end(), touchRows.row(index).begin(), touchRows.row(index).end());
        rows.add(contextOf(candidates[index], candidates, chosen));
    }
    return rows;
}

} // namespace rondo::possession
