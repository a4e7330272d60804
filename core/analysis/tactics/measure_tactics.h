#pragma once

#include "analysis/tactics/possessions.h"
#include "analysis/tactics/speed_bands.h"
#include "base/progress.h"
#include "match/counted_match.h"

namespace rondo {

/// A step of measured(). Gives `measures` its phases and Tactics, and adds the moments of moments.h in no order.
void measureTactics(const CountedMatch& match, const Possessions& possessions, const SpeedBands& bands,
                    Measured& measures, const Progress& progress = {});

} // namespace rondo
