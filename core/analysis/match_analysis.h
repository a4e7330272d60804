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

    const Match& match() const { return facts.match(); }
};

using AnalysisPtr = std::shared_ptr<const MatchAnalysis>;

/// Works on a completed copy of `match`, whose events keep their ids. An empty path is the built-in xG model.
AnalysisPtr analyse(Match match, const QString& xgModelPath = {});

} // namespace rondo
