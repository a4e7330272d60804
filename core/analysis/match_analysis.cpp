#include "analysis/match_analysis.h"

#include "match/counted_match.h"

namespace rondo {

AnalysisPtr analyse(const CountedPtr& counted, const QString& xgModelPath) {
    const CountedMatch& match = *counted;
    const XgModelPtr model = XgModel::load(xgModelPath);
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

    std::vector<Running> running = measureRunning(match);
    MatchFacts facts(counted, xg);
    return std::make_shared<const MatchAnalysis>(
        MatchAnalysis{model, std::move(shots), std::move(facts), std::move(running)});
}

} // namespace rondo
