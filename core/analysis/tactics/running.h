#pragma once

#include "analysis/tactics/tactics.h"
#include "base/progress.h"

namespace rondo {

/// Speed is the slope of a line fitted to about a second of positions, so that neither the frame rate nor the
/// tracker's jitter adds distance. Gaps, and jumps that no player can make, are not run. `phases` say who has the ball.
Running measureRunning(const PeriodTracks& tracks, const PlayerTrack& player, const SpeedBands& bands = {},
                       const std::vector<PhaseSpan>& phases = {});
/// Of every identified player in every period but the shoot-out; empty without tracking.
std::vector<Running> measureRunning(const Match& match, const SpeedBands& bands = {},
                                    const std::vector<PhaseSpan>& phases = {}, const Progress& progress = {});

/// Adds the high-speed runs, sprints, accelerations and decelerations, and each player's hardest spells of the match.
void addLoadMoments(const Match& match, const std::vector<Running>& running, const std::vector<PhaseSpan>& phases,
                    std::vector<Event>& moments);

} // namespace rondo
