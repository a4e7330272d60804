#pragma once

#include "analysis/xg/xg_training.h"

namespace rondo {

/// Shots to fit to, in folds of whole matches.
struct ShotFolds {
    std::vector<Samples> seen;   ///< each shot as it is known
    std::vector<Samples> veiled; ///< copies with fields hidden, as they are on tracking data or after a click
};

/// The settings of a method; each uses those that concern it.
struct XgRecipe {
    double learningRate = 0;
    double decay = 0; ///< of the weights: AdamW's, or the baseline's L2 penalty
    int width = 0;    ///< of a network
    double dropout = 0;
    int leaves = 0;

    QString describe(XgMethod method) const;
};

/// The default first, then the others that a search tries.
std::vector<XgRecipe> recipesOf(XgMethod method);

/// A `trial` has few members, none of which sees the first fold.
std::vector<Ensemble> fitRecipe(const ShotFolds& folds, const ShotVocabulary& vocabulary, const XgRecipe& recipe,
                                bool trial, const XgTrainingOptions& options, const Progress& progress);

} // namespace rondo
