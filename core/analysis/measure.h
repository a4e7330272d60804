#pragma once

#include "base/progress.h"
#include "match/counted_match.h"
#include "match/filter_scope.h"

namespace rondo {

/// Whether `match` holds the measures of its own events and tracks, by the speed bands in use.
bool isMeasured(const CountedMatch& match);

/// `match` with its phases, moments, threat and Tactics; `match` itself where it isMeasured(). Otherwise the result is
/// a new snapshot with the same events, so an EventList of one does not point into the other. A full match with
/// tracking takes some tenths of a second, and one without it a few milliseconds. Any thread may call it.
CountedPtr measured(const CountedPtr& match, const Progress& progress = {});

/// The same whether or not it isMeasured(), for when ThreatModel::inUse() has changed.
CountedPtr measuredAnew(const CountedPtr& match, const Progress& progress = {});

/// As measured(countMatch(stated)), with no copy of its events.
CountedPtr countAndMeasure(Match stated, const Progress& progress = {});

} // namespace rondo
