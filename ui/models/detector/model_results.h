#pragma once

#include "detect/assessment.h"

namespace rondo {

inline constexpr std::array shownTolerances{oneSecond / 5, oneSecond / 2, oneSecond, 2 * oneSecond};

struct Mistake {
    std::size_t trial = 0;
    ScoredKind kind;
    bool isMiss = false; ///< otherwise a false alarm
    Event event;
};

/// All that the Models page shows of one model, worked out off the UI thread. Events count within one second.
struct ModelResults {
    explicit ModelResults(Assessment source);

    Assessment assessment;
    std::map<Micros, CountTable> countsByTolerance;
    std::map<ScoredKind, std::vector<ThresholdPoint>> curves;
    Confusion confusion;
    std::map<ScoredKind, std::vector<double>> timingErrors;
    std::vector<Mistake> mistakes;                        ///< in order of match and time
    std::map<classic::Classifier, CountTable> soloCounts; ///< for the classic method: each classifier alone
    QString seenWarning;

    const CountTable& counts() const { return countsByTolerance.at(oneSecond); }
};

/// "0.93" in the user's locale.
QString scoreText(double value, int decimals = 2);

} // namespace rondo
