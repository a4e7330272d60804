#pragma once

#include "match/event.h"

#include <memory>
#include <unordered_map>

namespace rondo {

/// A stretch in which both teams stay in one phase. In contest, `onBall` is Team::None and both phases are Contest.
struct PhaseSpan {
    Stretch span;
    Team onBall = Team::None;
    Phase withBall = Phase::None;
    Phase withoutBall = Phase::None; ///< None where the data does not show it
};

/// Defined in analysis/tactics: what the figures and plots of tactics need beyond the moments.
struct Tactics;

/// What takes too long to work out at every edit, or needs a model. measured() in analysis/measure.h adds it to a
/// match.
struct Measured {
    std::vector<PhaseSpan> phases; ///< in order, with no overlap
    /// Phases, pressures, runs and the like, in order of time. They have the type Other, the source Measured, ids below
    /// 0, and a code and labels in English that never change.
    std::vector<Event> moments;
    std::unordered_map<EventId, float> threat; ///< for EventContext::threat
    std::shared_ptr<const Tactics> tactics;    ///< see tacticsOf()
};

using MeasuredPtr = std::shared_ptr<const Measured>;

} // namespace rondo
