#pragma once

#include "base/random.h"
#include "detect/auto_detect.h"
#include "match/identity.h"
#include "simulate/simulate.h"

namespace rondo::test {

/// Two lively halves between Reds and Blues, fully labelled.
inline Match livelyMatch(std::uint64_t seed, int minutes = 12) {
    SimulationSettings settings = demoSettings(minutes * 60 * oneSecond);
    settings.seed = seed;
    settings.rate = 10;
    Match match = simulateMatch(settings);
    match.teams = {TeamInfo{"Reds"}, TeamInfo{"Blues"}};
    assignIds(match);
    return match;
}

/// The tracking of `truth`. Each period has any of: some or all of its labels, a provider's events that are a little
/// off, and detections of which some are reviewed. Some shots lose their outcome or become goals, and
/// some clearances become own goals.
inline Match mixedMatch(const Match& truth, Random& random) {
    Match detected = truth;
    detected.events.clear();
    detected.labelled = {};
    Match match = detected;
    detectIfNeeded(detected);
    const auto add = [&](Event event) {
        event.id = 0;
        if (event.type == EventType::Shot && random.chance(0.25))
            event.outcome = Outcome::Unknown;
        else if (event.type == EventType::Shot && random.chance(0.25))
            event.outcome = Outcome::Goal;
        else if (event.type == EventType::Clearance && random.chance(0.15))
            event.type = EventType::OwnGoal;
        match.events.push_back(std::move(event));
    };
    for (const Period& period : truth.periods) {
        const double labelledShare = std::array{0.0, 0.0, 0.3, 1.0}[random.index(4)];
        const bool isProvided = random.chance(0.4);
        const bool isDetected = random.chance(0.4);
        if (labelledShare == 1 && random.chance(0.5))
            match.labelled.add(period.span);
        for (Event event : truth.events) {
            if (event.at.period != period.number())
                continue;
            if (random.chance(labelledShare))
                add(event);
            event.source = Source::Provider;
            event.at.time += fromSeconds(random.uniform(0, 0.3));
            event.endTime.reset();
            if (isProvided)
                add(event);
        }
        for (Event event : detected.events) {
            event.review = random.chance(0.8)   ? Review::Pending
                           : random.chance(0.5) ? Review::Accepted
                                                : Review::Rejected;
            if (isDetected && event.at.period == period.number())
                add(event);
        }
    }
    match.orderEvents();
    match.coverContent();
    return match;
}

struct FilterAndOptions {
    Filter filter;
    QStringList options; ///< the same filter, for the command line
};

inline FilterAndOptions randomFilter(Random& random) {
    FilterAndOptions chosen;
    Filter& filter = chosen.filter;
    if (random.chance(0.4)) {
        filter.team = Team(random.index(2));
        chosen.options << "--team" << keyOf(*filter.team);
    }
    if (random.chance(0.4)) {
        filter.periods = {1 + int(random.index(2))};
        chosen.options << "--period" << QString::number(*filter.periods.begin());
    }
    if (random.chance(0.2)) {
        filter.types = {EventType::Shot};
        chosen.options << "--type"
                       << "shot";
    }
    if (random.chance(0.25)) {
        filter.source = Source(random.index(3));
        chosen.options << "--source" << keyOf(*filter.source);
    }
    if (random.chance(0.2)) {
        filter.setPieces = {SetPiece::KickOff, SetPiece::Corner, SetPiece::ThrowIn};
        chosen.options << "--set-piece"
                       << "kick_off,corner,throw_in";
    }
    if (random.chance(0.25)) {
        filter.zone = Zone{{0, -40}, {60, 0}};
        chosen.options << "--zone"
                       << "0,-40,60,0";
    }
    return chosen;
}

} // namespace rondo::test
