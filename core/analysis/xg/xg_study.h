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

/// How a new model is scored.
struct XgTest {
    bool holdsOut = true; ///< it trains without the test matches (see takeTestMatches()), and scores on them
    /// It then trains again on all matches. The scores stay those of the first model, and so are the method's.
    bool refits = false;
    XgModelPtr inUse; ///< scored beside it; may be null
};

/// Throws Error and Cancelled.
XgStudy trainAndStudy(std::vector<MatchShots> matches, const XgTrainingOptions& options, const XgTest& test,
                      const Progress& progress = {});
XgStudy studyModel(const XgModelPtr& model, const std::vector<MatchShots>& matches, const Progress& progress = {});

} // namespace rondo
