#pragma once

#include "analysis/figures/season_table.h"
#include "library/season.h"

namespace rondo {

struct SeasonFilter {
    /// The filter for one match, or nothing to give it no figures. It is called from any thread.
    std::function<std::optional<Filter>(const MatchSetup&)> of = [](const MatchSetup&) { return Filter(); };
    QStringList settings; ///< all that decides what `of` returns
};

struct SeasonFigures {
    /// For seasonTable(): the open match, then the projects, where names may have been corrected, then the rest.
    std::vector<SeasonMatchFigures> matches;
    QStringList failures;
    int repeats = 0;
};

/// The figures of each match of readSeason(). An empty path is the built-in xG model. Throws Error where the model
/// cannot be read.
SeasonFigures seasonFigures(const SeasonSource& source, const QString& xgModelPath = {},
                            const SeasonFilter& filter = {}, const Progress& progress = {});

} // namespace rondo
