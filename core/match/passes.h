#pragma once

#include "match/action_kinds.h"
#include "match/event.h"

namespace rondo {

// What the figures, the tactics, the plots and the exports all say of a pass.

/// A kicked ball has been touched again or gone out by then.
constexpr Micros longestFlight = 8 * oneSecond;

/// Whether it is a pass that went to an opponent or out of play.
inline bool isFailedPass(const Event& event) {
    return event.type == EventType::Pass && (event.outcome == Outcome::Lost || event.outcome == Outcome::Out);
}

/// Whether a provider's label says that the ball went through the air.
inline bool isLabelledHigh(const Event& pass) {
    return hasLabel(pass, {u"High", u"High pass", u"Chipped"});
}

/// When the ball arrives: as stated, or else at the speed of a usual pass. Without both places it takes no time.
inline Micros arrivalOf(const Event& kick) {
    constexpr double usualSpeed = 15; // m/s
    const double metres = distance(kick.place, kick.endPlace);
    return kick.endTime.value_or(kick.at.time + (std::isnan(metres) ? 0 : fromSeconds(metres / usualSpeed)));
}

/// The expected threat that a pass or carry added. A restart has none, since the model is of open play.
inline std::optional<float> openPlayThreat(const Event& event) {
    return event.setPiece == SetPiece::None ? event.context.threat : std::nullopt;
}

/// A pass or carry that adds less threat is not worth a clip or a mark on a map.
constexpr float leastNotableThreat = 0.01F;

} // namespace rondo
