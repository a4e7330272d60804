#include "match/codes.h"

#include <algorithm>

namespace rondo {
namespace {

/// How closely `code` describes `event`; negative where it does not.
int closeness(const Code& code, const Event& event) {
    if (code.type != event.type)
        return -1;
    const bool hasName = event.goesByCode() ? code.name == event.code : code.name.isEmpty();
    const bool contradicts = (code.outcome != Outcome::Unknown && code.outcome != event.outcome) ||
                             (code.setPiece != SetPiece::None && code.setPiece != event.setPiece);
    if (contradicts || (code.type == EventType::Other && !hasName))
        return -1;
    const int team = code.team == event.team ? 2 : int(code.team == Team::None);
    return 16 * int(hasName) + 8 * int(code.outcome != Outcome::Unknown) + 4 * int(code.setPiece != SetPiece::None) +
           team;
}

} // namespace

const Code* CodeLayout::find(const Event& event) const {
    const Code* found = nullptr;
    int best = -1;
    for (const Code& code : codes) {
        if (const int fit = closeness(code, event); fit > best) {
            best = fit;
            found = &code;
        }
    }
    return found;
}

Stretch CodeLayout::clipOf(const Event& event) const {
    // A set play is watched for what came of it, so its clip runs to the end of its move.
    const bool isSetPlay = event.setPiece == SetPiece::Corner || event.setPiece == SetPiece::FreeKick ||
                           event.setPiece == SetPiece::Penalty;
    const Micros end = std::max({event.at.time, event.endTime.value_or(event.at.time),
                                 isSetPlay && event.context.move >= 0 ? event.context.moveEndTime : event.at.time});
    const Code* code = find(event);
    const bool isLabelledSpan = event.type == EventType::Other && event.source == Source::Labelled && event.endTime;
    if (isLabelledSpan && end > event.at.time && (!code || !event.providerId.isEmpty()))
        return {event.at.period, event.at.time, end};
    static const Code plain;
    return {event.at.period, event.at.time - (code ? *code : plain).lead, end + (code ? *code : plain).lag};
}

} // namespace rondo
