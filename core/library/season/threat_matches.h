#pragma once

#include "analysis/threat/threat_training.h"
#include "library/season/season.h"

namespace rondo {

struct ThreatMatches {
    std::vector<ThreatMatch> matches;
    QStringList failures; ///< each names a broken file and the cause
};

/// What expected threat learns from in each match of readSeason(). Nothing is detected. Throws only Cancelled.
ThreatMatches readThreatMatches(SeasonSource source, const Progress& progress = {});

} // namespace rondo
