#pragma once

#include "analysis/xg/xg_model.h"

namespace rondo {

/// One point of a loss curve.
struct XgLoss {
    QString model; ///< translated; a step of 1 starts its curve afresh
    int step = 0;  ///< the epoch or round
    double training = 0;
    double validation = 0;
};

struct XgTrainingOptions {
    XgMethod method = XgMethod::Blend;
    bool calibrate = false; ///< Platt scaling, on a tenth of the matches that nothing else is fitted to
    bool search = false;    ///< first tries several settings, and keeps those with the lowest validation loss
    std::uint64_t seed = 1;
    QString terms;                             ///< added to the credits of the data
    std::function<void(const XgLoss&)> onLoss; ///< from any thread, several at once

    /// The published method ends with Platt scaling; the others are calibrated without it.
    static bool calibratesByDefault(XgMethod method) { return method == XgMethod::Network; }
};

/// Returns whether a model can learn from the shot or be scored on it: it has a place and a known outcome, and is
/// neither a penalty nor a detection that nobody has accepted.
bool isScorable(const Shot& shot);

/// Takes those for which isHeldOut() holds out of `matches`.
std::vector<MatchShots> takeTestMatches(std::vector<MatchShots>& matches);

/// Validation and calibration use whole matches from among `matches`, whose order does not matter.
/// Throws Error where there are too few shots, and Cancelled.
XgModel trainXg(const std::vector<MatchShots>& matches, const XgTrainingOptions& options,
                const Progress& progress = {});

} // namespace rondo
