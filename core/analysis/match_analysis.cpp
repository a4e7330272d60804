#include "analysis/match_analysis.h"

#include "analysis/measure.h"

namespace rondo {

AnalysisPtr analyse(const CountedPtr& counted, const XgModelPtr& model) {
    const CountedPtr snapshot = measured(counted);
    const CountedMatch& match = *snapshot;
    MatchShots shots = ratedShots(match, *model);

    // A filter by source shows shots that do not count, and they need their xG too.
    EventList everyShot;
    for (const Event& event : match.events)
        if (event.type == EventType::Shot)
            everyShot.push_back(&event);
    XgByEvent xg;
    for (const Shot& shot :
         everyShot.size() == shots.shots.size() ? shots.shots : ratedShots(match, everyShot, *model).shots)
        xg[shot.event.id] = shot.xg;

    MatchFacts facts(snapshot, xg);
    return std::make_shared<const MatchAnalysis>(MatchAnalysis{model, std::move(shots), std::move(facts)});
}

} // namespace rondo
