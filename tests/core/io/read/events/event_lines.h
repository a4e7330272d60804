#pragma once

#include "io/read/read_match.h"
#include "io/text/csv_cell.h"
#include "match/counted_match.h"
#include "match/names.h"
#include "tests/support/test.h"
#include <algorithm>

namespace rondo::test {

/// "1 2.5 pass home 7 >9 kick_off complete" for each event, leaving out what is unknown; the code stands for "other".
inline QStringList eventLines(const Match& match) {
    QStringList lines;
    for (const Event& event : match.events) {
        const QStringList words{QString::number(event.at.period),
                                secondsCell(event.at.time),
                                event.type == EventType::Other ? event.code : keyOf(event.type),
                                keyOf(event.team),
                                event.player,
                                event.receiver.isEmpty() ? "" : '>' + event.receiver,
                                keyOf(event.setPiece),
                                keyOf(event.outcome)};
        lines << words.join(' ').simplified();
    }
    return lines;
}

inline int countOf(const Match& match, EventType type) {
    return int(std::ranges::count(match.events, type, &Event::type));
}

inline const Event& firstOf(const Match& match, EventType type) {
    return match.events.at(std::size_t(std::ranges::find(match.events, type, &Event::type) - match.events.begin()));
}

/// The share of shots that were taken in the half that their team attacks.
inline double shareOfShotsTowardsGoal(const Match& match) {
    const auto towardsGoal = [&](const Event& event) {
        return event.type == EventType::Shot && event.place.x * match.attackSign(event.team, event.at.period) > 0;
    };
    return double(std::ranges::count_if(match.events, towardsGoal)) / countOf(match, EventType::Shot);
}

} // namespace rondo::test
