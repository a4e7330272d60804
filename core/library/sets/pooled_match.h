#pragma once

#include "library/sets/match_set.h"

namespace rondo {

/// Events of many matches on one pitch of 105 x 68 m, as if they were of one match, so that the maps and the matrix of
/// a match can show them. The set's team is at home and its opponents are away; without a team, the sides stay as they
/// were. Only what an event says of itself holds here: its time, its neighbours and any figure of those mean nothing.
struct PooledMatch {
    static constexpr std::size_t mostEvents = 150'000;

    struct Origin {
        std::size_t member = 0;
        EventId id = 0;
        Moment at;
    };

    MatchSet set;
    AnalysisPtr analysis;
    std::vector<Origin> origins; ///< of each of its events
    bool isTooLarge = false;     ///< then it holds no event

    /// What the event was, and in which match, on two lines.
    QString describe(const Event& event) const;
    /// `events` are of analysis->match().
    std::vector<Clip> clips(const EventList& events, const Progress& progress = {}) const;
};

using PooledPtr = std::shared_ptr<const PooledMatch>;

/// Of the events that pass the members' filters, without the shoot-out, those that are `wanted`, or all. `wanted` is
/// called from any thread. No match is opened.
PooledPtr poolEvents(const MatchSet& set, const std::function<bool(const Event&)>& wanted = {},
                     const Progress& progress = {});

} // namespace rondo
