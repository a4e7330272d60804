#pragma once

#include "match/counted_match.h"

namespace rondo {

/// What the timeline needs of an event or a phase, so that painting does not have to visit the events.
struct Mark {
    Moment at;
    Micros end = 0; ///< of a span; else the time of `at`
    EventId id = 0; ///< 0 for a phase
    Team team = Team::None;
    Phase phase = Phase::None;
    bool standsOut = false; ///< it is rare, like a shot or a code, and so is drawn wider
    bool isGoal = false;
    bool isUnreviewed = false;
    bool isEditable = false;

    bool isSpan() const { return end > at.time; }
    Moment endMoment() const { return {at.period, end}; }
};

/// A row of the timeline.
struct Lane {
    QString key; ///< for CodeLayout::rowOrder and hiddenRows; the same in every language
    QString title;
    std::optional<Rgb> colour; ///< its code's
    std::vector<Mark> marks;   ///< in order of time
    Micros longest = 0;        ///< of the marks
    bool holdsPhases = false;
};

struct Lanes {
    std::vector<Lane> shown; ///< from the top
    std::vector<Lane> hidden;
};

/// One lane for each code and each type among `events`, and `withPhases` one for each team's measured phases. A
/// provider's own types share one.
Lanes lanesOf(const CountedMatch& match, const EventList& events, bool withPhases);

/// The layout's row order once the lane at `from` has been moved to `to`.
QStringList reorderedRows(const CodeLayout& layout, const std::vector<Lane>& shown, std::size_t from, std::size_t to);

} // namespace rondo
