#pragma once

#include "match/counted_match.h"
#include "match/match.h"

#include <map>

namespace rondo {

constexpr double highSpeed = 5.5; ///< m/s: 19.8 km/h
constexpr double sprintSpeed = 7; ///< m/s: 25.2 km/h

/// What one player ran in one period, while in view.
struct Running {
    PlayerKey player;
    int period = 1;
    double metres = 0;
    double highSpeedMetres = 0;
    double topSpeed = 0;          ///< m/s, held for 0.4 s
    std::vector<Stretch> sprints; ///< each at least 0.6 s above sprintSpeed
};

/// Speed is the slope of a line fitted to about a second of positions, so that neither the frame rate nor the
/// tracker's jitter adds distance. Gaps, and jumps that no player can make, are not run.
Running measureRunning(const PeriodTracks& tracks, const PlayerTrack& player);
/// Of every identified player in every period but the shoot-out; empty without tracking.
std::vector<Running> measureRunning(const Match& match);

/// When each player was on the pitch: from a player's first to last frame in each period or, without tracking, by
/// the provider's substitutions, sendings-off and players who go off and never return. The wait before a kick-off does
/// not count. Empty where the match has neither tracking nor substitutions.
std::map<PlayerKey, Stretches> timeOnPitch(const CountedMatch& match);

} // namespace rondo
