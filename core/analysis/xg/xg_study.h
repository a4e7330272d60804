#pragma once

#include "analysis/xg/xg_evaluation.h"
#include "analysis/xg/xg_explanation.h"
#include "analysis/xg/xg_training.h"

namespace rondo {

/// A model with its scores and its SHAP values.
struct XgStudy {
    XgModelPtr model;
    std::optional<XgEvaluation> evaluation; ///< absent where no match was held out
    std::vector<FeatureImportance> importances;
};

/// With `holdOut`, it trains without the test matches (see takeTestMatches()) and scores on them.
/// Throws Error and Cancelled.
XgStudy trainAndStudy(std::vector<MatchShots> matches, const XgTrainingOptions& options, bool holdOut,
                      const Progress& progress = {});
XgStudy studyModel(const XgModelPtr& model, const std::vector<MatchShots>& matches, const Progress& progress = {});

} // namespace rondo
