#include "match/kick_off.h"
#include "media/sync/footage_clock.h"
#include "media/sync/sync_points.h"

namespace rondo {
Moment proposeKickOff(const Match& match, int period) {
    const Period* found = match.findPeriod(period);
    if (!found || clockFollowsVideo(match))
        return {period, 0};
    if (found->kickOff)
        return {period, *found->kickOff};
    const Moment start{period,
                       std::clamp<Micros>(0, found->span.begin, std::max(found->span.begin, found->span.end - 1))};
    if (const PeriodTracks* tracks = match.tracks(period))
        return {period, kickOffInTracks(match, *tracks).value_or(start.time)};
    const auto first = std::ranges::find_if(match.events, [&](const Event& event) {
        return event.at.period == period && event.setPiece == SetPiece::KickOff;
    });
    if (first != match.events.end() && first->at < start + 60 * oneSecond)
        return first->at;
    // Such a period begins at its first event, but its clock starts at the kick-off: at 0, or at 45:00 if it runs on.
    return {period, stadiumKickOff(period) - match.matchClock({period, 0})};
}

} // namespace rondo
