#include "detect/touch/spells.h"
#include "detect/touch/touch_features.h"

#include <algorithm>

namespace rondo::possession {
namespace {

constexpr double noScore = -10;

/// 0 for an opponent, 1 for a teammate, 2 for the same player.
double kinship(const Candidate* a, const Candidate* b) {
    return !a || !b ? unknownValue : flag(a->actor->team() == b->actor->team()) + flag(a->actor == b->actor);
}

/// 5 features.
void addLink(const Candidate& candidate, const Candidate* other, FeatureRows& rows) {
    const double lapse = other ? std::abs(other->time - candidate.time) : unknownValue;
    const double length = other ? distance(other->place, candidate.place) : unknownValue;
    rows.add({kinship(&candidate, other), lapse, length, length / lapse, other ? other->score : unknownValue});
}

/// 7 features: the best scores nearby, of the same player and of others.
void addRivalScores(const std::vector<Candidate>& candidates, const Candidate& candidate, FeatureRows& rows) {
    double ownBefore = noScore;
    double ownAfter = noScore;
    double otherNow = noScore;
    double otherBefore = noScore;
    double otherAfter = noScore;
    auto other = std::ranges::lower_bound(candidates, candidate.time - 1.2, {}, &Candidate::time);
    for (; other != candidates.end() && other->time < candidate.time + 1.2; ++other) {
        const double lapse = other->time - candidate.time;
        const bool own = other->actor == candidate.actor;
        if (&*other == &candidate || (!own && std::abs(lapse) > 0.6))
            continue;
        double& best = own                      ? (lapse < 0 ? ownBefore : ownAfter)
                       : std::abs(lapse) < 0.15 ? otherNow
                       : lapse < 0              ? otherBefore
                                                : otherAfter;
        best = std::max(best, other->score);
    }
    rows.add({candidate.score, ownBefore, ownAfter, otherNow, otherBefore, otherAfter, candidate.score - otherNow});
}

} // namespace

FeatureRows contextFeatures(const std::vector<Candidate>& candidates, const FeatureRows& touchRows) {
    FeatureRows rows{.values = {}, .columns = contextColumns};
    rows.values.reserve(candidates.size() * contextColumns);
    const std::vector<const Candidate*> chosen = chooseTouches(candidates);
    const auto count = std::ptrdiff_t(chosen.size());
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const Candidate& candidate = candidates[index];
        rows.values.insert(rows.values.end(), touchRows.row(index).begin(), touchRows.row(index).end());
        addRivalScores(candidates, candidate, rows);

        const auto middle = std::ranges::lower_bound(chosen, candidate.time, {}, &Candidate::time) - chosen.begin();
        const auto neighbour = [&](int direction, bool byAnother) -> const Candidate* {
            for (auto at = direction < 0 ? middle - 1 : middle; at >= 0 && at < count; at += direction) {
                const Candidate* other = chosen[std::size_t(at)];
                const double lapse = std::abs(other->time - candidate.time);
                if (lapse > 8)
                    break;
                if (lapse > 0.1 && (!byAnother || other->actor != candidate.actor))
                    return other;
            }
            return nullptr;
        };
        const Candidate* before = neighbour(-1, false);
        const Candidate* after = neighbour(1, false);
        const Candidate* otherBefore = neighbour(-1, true);
        const Candidate* otherAfter = neighbour(1, true);
        for (const Candidate* other : {before, after, otherBefore, otherAfter})
            addLink(candidate, other, rows);
        rows.add({kinship(before, after), kinship(otherBefore, otherAfter)});

        // A touch that lies on the straight way between its neighbours is not needed to explain the ball's path.
        const Point from = before ? before->place : Point{};
        const Point to = after ? after->place : Point{};
        const Point arriving = (candidate.place - from) / (before ? candidate.time - before->time : 1);
        const Point leaving = (to - candidate.place) / (after ? after->time - candidate.time : 1);
        rows.add({distanceToSegment(candidate.place, from, to), angleBetween(arriving, leaving),
                  distance(arriving, leaving), leaving.length() / (arriving.length() + 0.5)});
    }
    return rows;
}

} // namespace rondo::possession
