#pragma once

#include "analysis/figures/match_figures.h"
#include "analysis/xg/match_xg.h"

namespace rondo {

/// All that the Analysis page, the report and the season's player table count from, so that their numbers agree.
struct MatchAnalysis {
    XgModelPtr xgModel;
    MatchShots shots;
    MatchFacts facts;
    std::vector<Running> running;

    const CountedMatch& match() const { return facts.match(); }
};

using AnalysisPtr = std::shared_ptr<const MatchAnalysis>;

/// An empty path is the built-in xG model.
AnalysisPtr analyse(const CountedPtr& counted, const QString& xgModelPath = {});

} // namespace rondo
