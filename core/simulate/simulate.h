#pragma once

#include "base/progress.h"
#include "match/match.h"
#include "simulate/tracker.h"

namespace rondo {

struct SimulationSettings : TrackerSettings {
    std::uint64_t seed = 1;
    int periods = 2;
    Micros periodLength = 45 * 60 * oneSecond;
    double stoppages = 1; ///< scales the wait before each restart; 1 is as in real matches
    double attack = 1;    ///< scales the urge to go forward and shoot; 1 is as in real matches
    double finishing = 1; ///< scales the odds of goals, rebounds and own goals; 1 is as in real matches
    bool scrappy = false; ///< adds uneven grass, heavy touches, snatched shots and more clearances
};

/// Simulates a match of football as a tracker would record it, marked as simulated. Its true events are its labels, and
/// all of it counts as labelled. The same settings give the same match. Throws Error for settings out of range.
Match simulateMatch(const SimulationSettings& settings, const Progress& progress = {});

/// Returns the settings for two halves that last `length` together. A short demo is lively, so that it holds a few
/// goals; one of 90 minutes or more is played as real matches are.
SimulationSettings demoSettings(Micros length = 12 * 60 * oneSecond);

} // namespace rondo
