#pragma once

#include "match/counted_match.h"

#include <functional>

namespace rondo {

/// All that a Filter asks of a match's events and moments, in 56 bytes for each where an Event takes 500, so that
/// millions of them stay in memory.
struct EventRows {
    QByteArray rows;
    std::vector<double> numbers; ///< the rows name these and the next two by their places
    std::vector<QString> words;
    std::vector<std::vector<Label>> labels;

    EventRows() = default;
    explicit EventRows(const CountedMatch& match);

    /// Calls `visit` with each event, and then each moment, that Filter::apply() would give. What it gets lasts only
    /// for that call, and has no end time, note, provider's id, shot details or move.
    void forEach(const Filter& filter, const MatchSetup& match, const std::function<void(const Event&)>& visit) const;
    int count(const Filter& filter, const MatchSetup& match) const;
};

void packFields(auto& pack, EventRows& rows) {
    pack(rows.numbers, rows.words, rows.labels); // the rows themselves have a column of their own
}

} // namespace rondo
