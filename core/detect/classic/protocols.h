#pragma once

#include "detect/classic/classic_model.h"
#include "detect/evaluate/scoring.h"

// The paper's own evaluation, which counts frames and not events.
namespace rondo::classic {

struct FrameScore {
    double precision = 0;
    double recall = 0;
    double f1 = 0;
};

struct FrameScores {
    EventType type = EventType::Touch;
    std::array<FrameScore, allClassifiers.size()> classifiers;
    FrameScore vote;
};

/// How many frames had each true class and set of predictions: enough to score any vote.
using FrameTally = std::map<std::pair<FrameClass, Predictions>, int>;

/// Adds the gold frames of `match`, as `model` sees them.
void tallyFrames(FrameTally& tally, const Model& model, const GoldMatch& match, const Progress& progress = {});

/// Returns one entry for each of votedTypes that has gold frames.
std::vector<FrameScores> scoreAcrossSets(const FrameTally& tally, const Vote& vote);

constexpr int paperSplits = 100;

/// Returns the mean scores over `splits` random 90/10 splits of the frames of `matches`, each trained anew with
/// `settings`. It flatters: a test frame's neighbours in time are trained on.
std::vector<FrameScores> scoreWithinSet(const std::vector<GoldMatch>& matches, const Settings& settings,
                                        std::uint64_t seed, int splits = paperSplits, const Progress& progress = {});

} // namespace rondo::classic
