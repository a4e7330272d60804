#pragma once

#include "detect/classic/protocols.h"
#include "detect/detector.h"
#include "detect/evaluate/trials.h"

namespace rondo {

/// Runs `detector` on `match`, for scoring.
Trial trialOf(const Detector& detector, const GoldMatch& match, const QString& name, const Progress& progress = {});

/// A detector with all that its runs on the test matches show. It keeps no tracks, so a season fits in memory.
struct Assessment {
    Detector detector;
    Trials trials;
    std::vector<classic::ClassifiedFrames> classifiedFrames; ///< for the classic method: one for each trial
    classic::FrameTally frames;                              ///< for the classic method

    /// Runs the detector on `match` and keeps the trial.
    void add(const GoldMatch& match, const QString& name, const Progress& progress = {});
    /// Returns what the classic method would have found with another vote.
    Assessment withVote(const classic::Vote& vote) const;
};

/// A match that is only read when it is needed.
struct MatchRole {
    QString name;
    std::function<MatchPtr(const Progress&)> open;
    bool trains = false;
    bool tests = false;
};

/// Says which play is trained on and which is tested on. A match that does both is cut in two, so that no play does
/// both. A provider's events come aligned where their clock is off.
struct PlaySplit {
    std::vector<MatchRole> matches;
    double heldOutShare = 0.3; ///< from the end of such a match's labelled play

    /// Opens the training matches. Throws Error where one has no gold, or none is chosen.
    std::vector<GoldMatch> trainingPlay(const Progress& progress) const;
    /// Calls `use` with the index and test play of each test match in turn. It throws as trainingPlay() does.
    void forTestPlay(const std::function<void(std::size_t, const GoldMatch&, const Progress&)>& use,
                     const Progress& progress) const;
};

struct Comparison {
    double before = 0; ///< F1 of all kinds pooled
    double after = 0;
    Interval gain; ///< 95% of the difference, from resampling minutes of play

    bool helped() const { return gain.low > 0; }
    bool harmed() const { return gain.high < 0; }
};

/// Compares two detectors, whose trials must be on the same play. Under three minutes of it, the gain is [-1, 1].
Comparison compareTrials(const Trials& before, const Trials& after);

} // namespace rondo
