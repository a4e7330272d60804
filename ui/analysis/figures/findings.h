#pragma once

#include "analysis/match_analysis.h"

namespace rondo {

/// What the filter leaves of an analysed match. Immutable, so that plots can be painted off the UI thread.
struct Findings {
    AnalysisPtr analysis;
    Filter filter;
    EventList events; ///< of the analysis's own copy of the match, without the shoot-out
    MatchFigures figures;

    Findings(AnalysisPtr matchAnalysis, Filter chosen)
        : analysis(std::move(matchAnalysis)), filter(std::move(chosen)),
          events(withoutShootOut(filter.apply(analysis->match()))), figures(analysis->facts, filter) {}

    const CountedMatch& match() const { return analysis->match(); }
    const MatchFacts& facts() const { return analysis->facts; }
};

using FindingsPtr = std::shared_ptr<const Findings>;

} // namespace rondo
