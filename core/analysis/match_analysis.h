#pragma once

#include "analysis/figures/match_figures.h"
#include "analysis/xg/match_xg.h"

namespace rondo {

/// All that the Analysis page, the report and the season's tables count from, so that their numbers agree.
struct MatchAnalysis {
    XgModelPtr xgModel;
    MatchShots shots;
    MatchFacts facts;

    const CountedMatch& match() const { return facts.match(); }
};

using AnalysisPtr = std::shared_ptr<const MatchAnalysis>;

/// Its match() is measured(counted): take events from that one.
AnalysisPtr analyse(const CountedPtr& counted, const XgModelPtr& model = XgModel::load());

} // namespace rondo
