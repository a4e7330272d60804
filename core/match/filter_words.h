#pragma once

#include "match/filter.h"

namespace rondo {

/// Whether Filter::apply() looks at the measured moments at all.
inline bool asksForMoments(const Filter& filter) {
    return !filter.codes.empty() || filter.source == Source::Measured;
}

/// What there is to choose from in one match or many.
struct FilterWords {
    /// What an event is: its type, and its code where it goes by one.
    using Kind = std::pair<EventType, QString>;

    std::set<EventType> types;
    std::set<QString> clubCodes;
    std::set<QString> providerCodes;
    std::set<QString> momentCodes;
    std::set<std::pair<Kind, Outcome>> outcomes;
    std::set<std::pair<Kind, QString>> labels;
    std::set<SetPiece> setPieces;
    std::set<Phase> phases;
    std::set<int> periods;
    bool hasThreat = false;
    bool hasDetections = false;

    FilterWords() = default;
    explicit FilterWords(const CountedMatch& match);

    void add(const FilterWords& other);
    /// Those of the types and codes that `filter` chooses.
    std::set<Outcome> outcomesFor(const Filter& filter) const;
    std::set<QString> labelsFor(const Filter& filter) const;
};

} // namespace rondo
