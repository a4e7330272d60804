#pragma once

#include "analysis/xg/shot_totals.h"
#include "analysis/xg/xg_model.h"
#include "library/shot_collection.h"

namespace rondo {

/// The rated shots that pass a filter, with their totals. Immutable.
struct ShownShots {
    XgModelPtr model;
    bool ofLibrary = false;
    std::vector<MatchShots> matches;
    std::optional<std::size_t> openMatch; ///< which of them is the open one
    std::size_t unfiltered = 0;           ///< shots before the filter
    std::vector<ShotIndex> all;
    std::vector<ShotTotals> teams;
    std::vector<ShotTotals> players;
    QStringList notes;
    QString credit;

    const Shot& operator[](ShotIndex index) const { return matches[index.match].shots[index.shot]; }
    std::optional<ShotIndex> find(std::size_t match, EventId id) const;
    /// Who and when, then the xG and the outcome, on two lines.
    QString describe(ShotIndex index) const;
};

using ShownShotsPtr = std::shared_ptr<const ShownShots>;

struct ShotInputs {
    XgModelPtr model;
    CountedPtr open; ///< null where none is
    Filter filter;   ///< made for the open match
    /// Rated by `model`; null for the open match alone. Its copy of the open match makes way for `open`.
    std::shared_ptr<const ShotCollection> library;
};

ShownShotsPtr gatherShots(const ShotInputs& inputs, const Progress& progress = {});

} // namespace rondo
