#pragma once

#include "detect/evaluate/scoring.h"
#include "detect/touch/possession_model.h"
#include "simulate/simulate.h"

namespace rondo::test {

/// One period from a seed that no training uses.
inline Match unseenMatch(int minutes, const TrackerSettings& tracker = {}) {
    SimulationSettings settings{tracker};
    settings.seed = 4242;
    settings.periods = 1;
    settings.periodLength = minutes * 60 * oneSecond;
    settings.stoppages = 0.6;
    settings.attack = 1.5;
    return simulateMatch(settings);
}

inline Match withChangedTracks(Match match, const std::function<void(PeriodTracks&)>& change) {
    auto tracking = std::make_shared<Tracking>(*match.tracking);
    for (PeriodTracks& period : tracking->periods)
        change(period);
    match.tracking = std::move(tracking);
    return match;
}

inline std::vector<Event> builtInEvents(const Match& match) {
    return PossessionModel::builtIn().detect(match).events;
}

inline Counts countsOf(const Gold& gold, const std::vector<Event>& found, ScoredKind kind) {
    return scoreEvents(gold, found).at(kind).counts();
}

} // namespace rondo::test

#define VERIFY_AT_LEAST(actual, least)                                                                                 \
    do {                                                                                                               \
        const double measured = (actual);                                                                              \
        QVERIFY2(measured >= (least), qPrintable(QString("%1 is below %2").arg(measured).arg(least)));                 \
    } while (false)
