#include "io/read/complete/complete_match.h"

#include "io/read/complete/exported_moments.h"
#include "io/read/complete/sides.h"
#include "io/read/complete/track_checks.h"
#include "io/read/tracking/tracking_builder.h"
#include "match/identity.h"
#include "match/kick_off.h"

namespace rondo {

void completeTracking(Reading& reading) {
    Match& match = reading.match;
    auto tracking = std::make_shared<Tracking>(reading.tracks().finish(reading.frameRate, match.warnings));
    if (tracking->periods.empty())
        return;
    checkTracks(*tracking, match, reading.unitIsCertain);
    match.tracking = tracking;
    match.coverContent();
    for (Period& period : match.periods) {
        std::optional<bool>& known = reading.periods[period.number()].homeAttacksRight;
        const PeriodTracks* tracks = match.tracks(period.number());
        const double lead = tracks ? homeDepthLead(*tracks) : 0;
        // Files sometimes state the wrong attacking direction, so where the players' places are clear, those decide.
        constexpr double clearLead = 2;
        if (lead != 0 && (!known || std::abs(lead) > clearLead))
            known = lead > 0;
        period.homeAttacksRight = known.value_or(period.homeAttacksRight);
    }
    markGoalkeepers(match);
    markKickOffs(match);
}

void completeMatch(Reading& reading) {
    Match& match = reading.match;
    settleExportedMoments(match);
    match.orderEvents();
    match.coverContent();
    for (Period& period : match.periods) {
        std::optional<bool>& known = reading.periods[period.number()].homeAttacksRight;
        if (!known)
            known = homeAttacksRightByEvents(match.events, period.number());
    }
    for (Period& period : match.periods) {
        const int otherHalf = period.number() + (period.number() % 2 == 1 ? 1 : -1);
        if (const std::optional<bool> known = reading.periods[period.number()].homeAttacksRight)
            period.homeAttacksRight = *known;
        else if (const std::optional<bool> other = reading.periods[otherHalf].homeAttacksRight)
            period.homeAttacksRight = !*other;
    }
    markKickOffs(match);
    assignIds(match);
}

} // namespace rondo
