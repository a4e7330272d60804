#pragma once

#include "classic/classic_model.h"
#include "evaluate/scoring.h"

// The paper's own evaluation, which counts frames and not events.
namespace rondo::classic {

struct FrameScore {
    double precision = 0;
    double recall = 0;
    double f1 = 0;
};

struct FrameScores {
    EventType type = EventType::Touch;
    int goldFrames = 0;
    std::array<FrameScore, allClassifiers.size()> classifiers;
    FrameScore vote;
};

/// Scores `model` on the frames of `matches`. One entry for each of votedTypes that has gold frames.
std::vector<FrameScores> scoreAcrossSets(const Model& model, const std::vector<GoldMatch>& matches,
                                         const Progress& progress = {});

/// The mean over `splits` random 90/10 splits of the frames of `matches`, each trained anew with `settings`.
/// It flatters: a test frame's neighbours in time are trained on.
std::vector<FrameScores> scoreWithinSet(const std::vector<GoldMatch>& matches, const Settings& settings,
                                        std::uint64_t seed, int splits = 100, const Progress& progress = {});

} // namespace rondo::classic
