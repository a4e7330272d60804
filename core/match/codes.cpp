#include "match/codes.h"

#include <algorithm>

namespace rondo {

CodeLayout CodeLayout::standard() {
    constexpr Micros buildUp = 8 * oneSecond;
    CodeLayout layout;
    layout.codes = {
        {.type = EventType::Pass, .key = "P"},
        {.type = EventType::Reception, .key = "R"},
        {.type = EventType::Shot, .key = "S", .lead = buildUp},
        {.type = EventType::Shot, .outcome = Outcome::Goal, .key = "G", .lead = buildUp},
        {.type = EventType::Clearance, .key = "C"},
        {.type = EventType::Recovery, .key = "W"},
        {.type = EventType::Save, .key = "V"},
        {.type = EventType::Out, .key = "O"},
        {.type = EventType::Foul, .key = "F"},
        {.type = EventType::Offside, .key = "D"},
        {.type = EventType::Card, .key = "Y"},
        {.type = EventType::Substitution, .key = "B"},
        {.type = EventType::OwnGoal, .key = "Shift+G", .lead = buildUp},
        {.type = EventType::Unclear, .key = "U"},
    };
    return layout;
}

const Code* CodeLayout::find(const Event& event) const {
    const Code* found = nullptr;
    for (const Code& code : codes) {
        if (code.type != event.type || (code.type == EventType::Other && code.name != event.code))
            continue;
        if (code.outcome == event.outcome)
            return &code;
        if (code.outcome == Outcome::Unknown)
            found = &code;
    }
    return found;
}

Stretch CodeLayout::clipOf(const Event& event) const {
    const Micros end = std::max(event.at.time, event.endTime.value_or(event.at.time));
    if (event.type == EventType::Other && event.source == Source::Labelled && end > event.at.time)
        return {event.at.period, event.at.time, end};
    static const Code plain;
    const Code* code = find(event);
    return {event.at.period, event.at.time - (code ? *code : plain).lead, end + (code ? *code : plain).lag};
}

} // namespace rondo
