#pragma once

#include "analysis/figures/match_facts.h"
#include "match/filter_scope.h"

#include <QFlags>

namespace rondo {

/// What the data must hold for a figure to be known. Without it, a count of nothing would pass for a zero.
enum class Need : std::uint32_t {
    Nothing = 0,
    // The match records events of this type: it has one, or a fully labelled stretch vouches for the type.
    Passes = 1 << 0, ///< of this team, since no team plays none
    Shots = 1 << 1,  ///< the detector looks for them too
    Recoveries = 1 << 2,
    Clearances = 1 << 3,
    Saves = 1 << 4,
    Fouls = 1 << 5,
    Offsides = 1 << 6, ///< a provider that lists fouls would list these, and cards
    Cards = 1 << 7,

    Score = 1 << 8,             ///< CountedMatch::scoreIsKnown
    ShotOutcomes = 1 << 9,      ///< MatchFacts::showsShotOutcomes()
    PassPaths = 1 << 10,        ///< some complete pass has both its start and its end
    PlacedRecoveries = 1 << 11, ///< some recovery has a place
    SetPieces = 1 << 12,        ///< some event is marked as a restart
    Crosses = 1 << 13,          ///< some pass is marked as one
    Opponents = 1 << 14,        ///< they are tracked at some pass of the chosen periods
    Possession = 1 << 15,       ///< MatchFacts::showsPossession(), under a filter by no more than team and period
    Tracking = 1 << 16,
    OpponentsShots = 1 << 17, ///< Shots, of the other team
    BuildUp = 1 << 18,        ///< the touches before shots are recorded: play is followed, or some pass sets up a shot
    WholeTeam = 1 << 19,      ///< the figure is a team's, not a player's

    // Some event is of this kind; see action_kinds.h.
    Tackles = 1 << 20,
    Interceptions = 1 << 21,
    Blocks = 1 << 22,
    Duels = 1 << 23, ///< and says who won
    TakeOns = 1 << 24,
    Dispossessions = 1 << 25,
    Threat = 1 << 26, ///< some pass has its expected threat
};

using Needs = QFlags<Need>;

/// The needs that the match meets for the home and the away team, in the events of the filter's source.
std::array<Needs, 2> needsMet(const MatchFacts& facts, const Filter& filter);

} // namespace rondo

// Inside the namespace they would hide the operators of other flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(rondo::Needs)
