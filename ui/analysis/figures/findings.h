#pragma once

#include "analysis/match_analysis.h"

namespace rondo {

class Workspace;
struct PooledMatch;

/// What the filter leaves of an analysed match, or of a set of them. Immutable, so that plots can be painted off the UI
/// thread.
struct Findings {
    AnalysisPtr analysis;
    Filter filter;
    EventList events; ///< of the analysis's own copy of the match, without the shoot-out
    MatchFigures figures;
    std::shared_ptr<const PooledMatch> pool; ///< null for one match; a pool has no filter left to apply, and no figures

    Findings(AnalysisPtr matchAnalysis, Filter chosen)
        : analysis(std::move(matchAnalysis)), filter(std::move(chosen)),
          events(withoutShootOut(filter.apply(analysis->match()))), figures(analysis->facts, filter) {}
    explicit Findings(std::shared_ptr<const PooledMatch> pooled);

    QString describe(const Event& event) const;
    /// Plays some of match()'s events, in the matches that they come from.
    void watch(Workspace& workspace, const EventList& chosen) const;
    const CountedMatch& match() const { return analysis->match(); }
    const MatchFacts& facts() const { return analysis->facts; }
};

using FindingsPtr = std::shared_ptr<const Findings>;

} // namespace rondo
