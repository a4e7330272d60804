#pragma once

#include "match/match.h"

#include <QFlags>

namespace rondo {

/// What an edit can change. A view names the parts that it shows, and hears only of those.
enum class MatchPart {
    Events = 1 << 0,
    Tracks = 1 << 1,
    Teams = 1 << 2, ///< with the roster
    Codes = 1 << 3,
    Coverage = 1 << 4, ///< the labelled and excluded stretches
    Videos = 1 << 5,   ///< with their sync
    Playlists = 1 << 6,
    Filters = 1 << 7, ///< the saved ones
    ReportText = 1 << 8,
    Facts = 1 << 9, ///< the title, date, pitch, periods and whatever else belongs to no other part
    /// The phases and moments, which follow a change of the playParts a little later. No edit changes this part.
    Measures = 1 << 10,
};
Q_DECLARE_FLAGS(MatchParts, MatchPart)

} // namespace rondo

// Inside the namespace they would hide Qt's own operators, such as the one for a key with its modifiers.
Q_DECLARE_OPERATORS_FOR_FLAGS(rondo::MatchParts)

namespace rondo {

/// All that decides which events count, what they are called, and the figures that follow from them.
constexpr MatchParts playParts = MatchPart::Events | MatchPart::Tracks | MatchPart::Teams | MatchPart::Codes |
                                 MatchPart::Coverage | MatchPart::Facts;
constexpr MatchParts allParts = ~MatchParts();

MatchParts changedParts(const Match& before, const Match& after);

} // namespace rondo
