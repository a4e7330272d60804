#include "analysis/measure.h"

#include "analysis/tactics/measure_tactics.h"
#include "analysis/tactics/tactics.h"
#include "analysis/threat/match_threat.h"

#include <algorithm>
#include <unordered_set>

namespace rondo {

bool isMeasured(const CountedMatch& match) {
    return match.measured && !match.measuresAreOutdated && tacticsOf(match).bands == SpeedBands::inUse();
}

CountedPtr measured(const CountedPtr& match, const Progress& progress) {
    return isMeasured(*match) ? match : measuredAnew(match, progress);
}

CountedPtr measuredAnew(const CountedPtr& match, const Progress& progress) {
    auto measures = std::make_shared<Measured>();
    measureTactics(*match, SpeedBands::inUse(), *measures, progress);
    measureThreat(*match, *ThreatModel::inUse(), *measures);
    std::ranges::stable_sort(measures->moments, {}, &Event::at);
    // Two unidentified players may do the same thing at once.
    std::unordered_set<EventId> ids(measures->moments.size());
    for (Event& moment : measures->moments)
        while (!ids.insert(moment.id).second)
            --moment.id;
    return std::make_shared<const CountedMatch>(*match, std::move(measures));
}

} // namespace rondo
