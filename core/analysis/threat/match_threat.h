#pragma once

#include "analysis/tactics/possessions.h"
#include "analysis/threat/threat_model.h"
#include "match/counted_match.h"

namespace rondo {

/// The runs with the ball of 5 m or more that the events imply and do not list, as measured moments with the code
/// "Carry". They come in order, and only from periods whose events follow the play.
std::vector<Event> impliedCarries(const CountedMatch& match, const Possessions& possessions);

/// Whether it moves the ball to a known place and keeps it: a complete pass or a carry, with both ends known.
bool movesBallOn(const Event& event);

/// A step of measured(). Adds the implied carries to the moments, and gives each complete pass and each carry the
/// model's value at its end less that at its start.
void measureThreat(const CountedMatch& match, const Possessions& possessions, const ThreatModel& model,
                   Measured& measures);

} // namespace rondo
