#pragma once

#include "analysis/xg/xg_training.h"

namespace rondo {

/// Shots to fit to, in folds of whole matches.
struct ShotFolds {
    std::vector<Samples> complete; ///< each shot as it is known
    std::vector<Samples> masked;   ///< copies with fields hidden, as they are on tracking data or after a click
};

/// The settings of a method; each uses those that concern it.
struct XgHyperparameters {
    double learningRate = 0;
    double decay = 0; ///< of the weights: AdamW's, or the baseline's L2 penalty
    int width = 0;    ///< of a network
    double dropout = 0;
    int leaves = 0;

    QString describe(XgMethod method) const;
};

/// Returns the method's default settings first, then the others that a search tries.
std::vector<XgHyperparameters> hyperparameterGrid(XgMethod method);

/// Trains the ensembles of `options.method`. For a `trial` in a search they have few members, and none of those is
/// trained on the first fold.
std::vector<Ensemble> fitEnsembles(const ShotFolds& folds, const ShotVocabulary& vocabulary,
                                   const XgHyperparameters& settings, bool trial, const XgTrainingOptions& options,
                                   const Progress& progress);

} // namespace rondo
