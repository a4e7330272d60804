#pragma once

#include "analysis/tactics/attack.h"

namespace rondo {

/// Whether the provider marks every counter-attack of `match`, and not only the shots that came of one.
bool providerMarksCounters(const CountedMatch& match);

/// Gives each frame of `attack` its phase, from the events alone.
void markPhasesWithBall(Attack& attack, bool byProvidersMarks);

/// The spans of the attack's spells. `pressures` are those of its defenders. Their phase is None where the tracking
/// does not show them, against a set play or a counter-attack, and while they stand high without pressing.
std::vector<PhaseSpan> phaseSpans(const Attack& attack, const std::vector<Event>& pressures);

/// Adds a moment for each team's each phase among the `spans` of `attack`. It goes on through a contest within it.
void addPhaseMoments(const Attack& attack, const std::vector<PhaseSpan>& spans, std::vector<Event>& moments);

/// How much of `stretch` the ball was in play for, by `phases`.
Micros timeInPlay(const std::vector<PhaseSpan>& phases, Stretch stretch);

} // namespace rondo
