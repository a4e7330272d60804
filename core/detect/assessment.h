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
    std::vector<classic::Ballots> ballots; ///< for the classic method: one for each trial
    classic::FrameTally frames;            ///< for the classic method

    void add(const GoldMatch& match, const QString& name, const Progress& progress = {});
    /// What the classic method would have found with another vote.
    Assessment withVote(const classic::Vote& vote) const;
};

/// A match that is only read when it is needed.
struct MatchRole {
    QString name;
    std::function<MatchPtr(const Progress&)> open;
    bool trains = false;
    bool tests = false;
};

/// Which play teaches and which tests. A match that does both is cut in two, so that no play does both.
/// A provider's events come aligned where their clock is off.
struct PlaySplit {
    std::vector<MatchRole> matches;
    double heldOutShare = 0.3; ///< from the end of such a match's labelled play

    /// Throws Error, as does the next, where a match has no gold or none is chosen.
    std::vector<GoldMatch> trainingPlay(const Progress& progress) const;
    /// Calls `use` with the index and test play of each test match in turn.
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

/// For two detectors' trials on the same play.
Comparison compareTrials(const Trials& before, const Trials& after);

} // namespace rondo
