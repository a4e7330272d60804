#pragma once

#include "analysis/xg/shot_totals.h"
#include "analysis/xg/xg_model.h"
#include "library/sets/match_set.h"

namespace rondo {

/// The rated shots that pass a filter, with their totals. Immutable.
struct ShownShots {
    XgModelPtr model;
    MatchSet set;
    bool ofSet = false;                   ///< otherwise they are of the open match alone
    std::vector<MatchShots> matches;      ///< one for each member of the set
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
    /// It opens their matches.
    std::vector<Clip> clips(const std::vector<ShotIndex>& shots, const Progress& progress = {}) const;
};

using ShownShotsPtr = std::shared_ptr<const ShownShots>;

/// `openId` names the open match, if there is one.
ShownShotsPtr gatherShots(const MatchSet& set, bool ofSet, const QString& openId, const Progress& progress = {});

} // namespace rondo
