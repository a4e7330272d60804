#include "detect/auto_detect.h"

#include "detect/detector.h"
#include "detect/merge.h"
#include "match/ball_seen.h"

namespace rondo {

std::set<int> periodsToDetect(const Match& match) {
    std::set<int> periods;
    if (match.tracking)
        for (const PeriodTracks& tracks : match.tracking->periods)
            if (seesBall(tracks))
                periods.insert(tracks.period);
    for (const Event& event : match.events)
        if (event.type != EventType::Other && event.type != EventType::Card && event.type != EventType::Substitution)
            periods.erase(event.at.period);
    // A table of a club's codes beside the tracking vouches for those codes, not for the play.
    if (match.labelledTypes.empty() || match.labelledTypes.contains(EventType::Pass))
        for (const Stretch& stretch : match.labelled)
            periods.erase(stretch.period);
    return periods;
}

bool detectIfNeeded(Match& match, const QString& modelPath, const Progress& progress) {
    const std::set<int> periods = periodsToDetect(match);
    if (periods.empty())
        return false;
    mergeDetections(match, Detector::load(modelPath).detect(match, progress), periods);
    match.orderEvents();
    return true;
}

} // namespace rondo
