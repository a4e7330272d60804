#pragma once

#include "match/counted_match.h"

namespace rondo {

struct SpanTime {
    Micros time = 0;             ///< where spans overlap, it counts once
    double share = unknownValue; ///< from 0 to 1
};

/// How long spans last, and their share. Spans that exclude each other share out the time that they cover together,
/// so that both teams' possession adds up to 100%. Any other span has its share of the playing time: from each
/// kick-off to the end of the period, or to its last event where only a video says how long it is. The filter's periods
/// and minutes limit both.
class SpanTimes {
public:
    SpanTimes(const CountedMatch& match, const Filter& filter);

    /// Nothing where `events` hold no span. A provider's carries and the like do not count as spans.
    std::optional<SpanTime> of(const EventList& events) const;

private:
    std::map<QString, QString> setOfCode_;
    std::map<QString, Stretches> timeOfSet_;
    Stretches played_;
};

/// "23:10 · 54%"
QString formatSpanTime(const SpanTime& spans);

} // namespace rondo
