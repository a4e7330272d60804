#pragma once

#include "match/names.h"
#include "render/plots/panels.h"

namespace rondo {

/// What a coach asks of a match. Each has the panels that answer it.
enum class Topic : std::uint8_t {
    Phases,
    Shape,
    Formations,
    Passing,
    Territory,
    Threat,
    LineBreaks,
    Options,
    Runs,
    Pressing,
    Transitions,
    SetPieces,
    Load
};

template <>
std::span<const Named<Topic>> allNamed();

/// As a coach would put it.
QString questionOf(Topic topic);
/// Whether events alone cannot answer it.
bool needsTracking(Topic topic);

/// None where the data or the filter leaves nothing to show. `figures` were measured from `facts` with `filter`.
Panels panelsOf(Topic topic, const MatchFacts& facts, const Filter& filter, const MatchFigures& figures);
/// The same of the whole match for printing, which is quicker. `side` chooses within a topic that has both.
Panels printedPanelsOf(Topic topic, const MatchFacts& facts, const MatchFigures& figures, std::optional<BallSide> side);

/// The sentences of overviewOf(), over the run of play. Under a filter for some events, it is where those happened.
Panels overviewPanels(const MatchFacts& facts, const Filter& filter, const MatchFigures& figures);

} // namespace rondo
