#pragma once

#include "simulate/simulate.h"

namespace rondo::test {

/// By a home player in the first half.
inline Event eventAt(double seconds, EventType type, const QString& player = "7", Source source = Source::Labelled) {
    return {.at = {1, fromSeconds(seconds)}, .type = type, .team = Team::Home, .player = player, .source = source};
}

/// One simulated period at 10 Hz, fully labelled.
inline Match simulatedMinutes(int minutes, std::uint64_t seed = 1) {
    SimulationSettings settings;
    settings.rate = 10;
    settings.noise = 0.3;
    settings.seed = seed;
    settings.periods = 1;
    settings.periodLength = oneSecond * 60 * minutes;
    settings.stoppages = 0.2;
    return simulateMatch(settings);
}

/// Makes the labels a provider's: `offset` late, each up to `jitter` more or less, and a share by a wrong teammate.
inline void garbleEvents(Match& match, double offset, double jitter, double wrongShare, Random& random) {
    match.labelled = {};
    for (Event& event : match.events) {
        event = {.id = event.id,
                 .at = event.at + fromSeconds(offset + random.uniform(-jitter, jitter)),
                 .type = event.type,
                 .team = event.team,
                 .player = event.player,
                 .source = Source::Provider};
        const PlayerKey right = event.playerKey();
        for (const bool isWrong = !right.number.isEmpty() && random.chance(wrongShare);
             isWrong && event.player == right.number;)
            if (const PlayerKey& other = match.roster[random.index(match.roster.size())].key; other.team == right.team)
                event.player = other.number;
    }
    match.orderEvents();
}

} // namespace rondo::test
