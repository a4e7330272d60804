#include "edit/touch_clues.h"

#include "match/complete_events.h"

#include <algorithm>

namespace rondo {
namespace {

// `build/tests/test_edit touch_clues_test` fits and prints these. Copy them here when the detector has changed.
constexpr TouchClues kickWeights{0.63, 0.67, 0.16, -1.19, 0.42, -0.46, -1.39, -0.15, 0.34, 1.08, -0.10};
constexpr TouchClues receptionWeights{0.58, 0.45, 0.01, 0.08, -2.88, -1.74, 0.58, 0.45, 0.30, 0.04, -0.18};
constexpr TouchClues recoveryWeights{0.46, 0.27, 0.00, -0.77, -2.03, 1.20, 0.13, -0.17, -0.45, 0.30, -0.25};

double chanceOfType(const Touch& touch, EventType type) {
    switch (type) {
    case EventType::Pass: return touch.pass;
    case EventType::Shot: return touch.shot;
    case EventType::Clearance: return touch.clearance;
    case EventType::Reception: return touch.reception;
    default: return touch.recovery;
    }
}

} // namespace

TouchClues cluesOf(const PeriodTracks& tracks, const std::vector<Touch>& touches, const Touch& touch, EventType type) {
    constexpr Micros sameContact = oneSecond / 5;
    constexpr double leastChance = 0.05;
    const bool isKick = canRestartPlay(type);
    const Touch* before = nullptr;
    const Touch* after = nullptr;
    double nearby = 0;
    for (const Touch& other : touches) {
        const Micros later = other.at.time - touch.at.time;
        if (std::abs(later) <= sameContact)
            nearby =
                std::max(nearby, isKick ? other.pass + other.shot + other.clearance : other.reception + other.recovery);
        else if (other.chosen && later < 0)
            before = &other;
        else if (other.chosen && !after)
            after = &other;
    }
    const PlayerTrack* track = tracks.find(touch.player);
    const Point toBall = track ? touch.place - tracks.placeAt(*track, touch.at.time) : Point{};
    const Point onward = tracks.placeAt(tracks.ball, touch.at.time + 2 * sameContact) - touch.place;
    const double cosine = dot(toBall, onward) / ((toBall.length() + 0.1) * (onward.length() + 0.5));
    const auto isOpponent = [&](const Touch* other) { return other && other->player.team != touch.player.team; };
    return {std::clamp(std::log(touch.confidence / (1 - touch.confidence)), -5.0, 3.0),
            std::log(chanceOfType(touch, type) + leastChance),
            std::log(nearby + leastChance),
            double(isKick ? touch.last : touch.first),
            double(before && before->player == touch.player),
            double(isOpponent(before)),
            double(after && after->player == touch.player),
            double(isOpponent(after)),
            std::log(0.3 + (toBall.known() ? toBall.length() : 1)),
            std::log1p(std::isnan(touch.speedAfter) ? 5 : touch.speedAfter),
            std::isnan(cosine) ? 0 : cosine};
}

const TouchClues& clueWeights(EventType type) {
    return canRestartPlay(type) ? kickWeights : type == EventType::Reception ? receptionWeights : recoveryWeights;
}

} // namespace rondo
