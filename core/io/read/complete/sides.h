#pragma once

#include "match/match.h"

namespace rondo {

/// By how many metres the home team stands further left than the away team over the period: positive where it attacks
/// right, and 0 where the tracks cannot tell.
double homeDepthLead(const PeriodTracks& period);

/// From where the teams shoot, save, clear and pass to; nothing where the events cannot tell.
std::optional<bool> homeAttacksRightByEvents(const std::vector<Event>& events, int period);

/// Marks whoever is nearly always their team's deepest player, close to its goal, in the periods where no player on
/// the pitch is known as that team's goalkeeper.
void markGoalkeepers(Match& match);

/// A step between frames that visits about `samples` of them.
inline std::size_t sampleStep(const PeriodTracks& period, std::size_t samples = 1000) {
    return period.frameCount() / samples + 1;
}

} // namespace rondo
