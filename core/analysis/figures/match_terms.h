#pragma once

#include "analysis/figures/recorded_needs.h"
#include "analysis/figures/tally.h"
#include "analysis/figures/terms.h"

namespace rondo {

/// The terms of every figure of one team in one match, in about 20 KB. It refers to nothing.
///
/// A case is all that counts under one When for one Whom, such as a pass with its part in six figures. Cases that have
/// the same parts make a group, so each keeps only its When, its player and the numbers that are neither 0 nor 1.
struct TeamTerms {
    enum class Step : std::uint8_t { Add, Raise, Doubt };

    struct Part {
        std::uint16_t figure; ///< its index; one past the last says that the player took part
        std::uint16_t value;  ///< 0 and 1 are themselves, and 2 is the first number of the case
        std::uint16_t base;
        Step step;
        bool operator==(const Part&) const = default;
    };

    struct Group {
        std::uint32_t cases;
        std::uint16_t parts;
        std::uint16_t numbers; ///< of each case
        When::Kind when;
        Whom::Kind whom;
        bool raises; ///< some part is a Step::Raise
    };

    std::vector<Group> groups; ///< each takes the next of the following four
    std::vector<Part> parts;
    std::vector<std::uint32_t> whens; ///< When::value of each case
    std::vector<std::uint16_t> whoms; ///< its place in `players`, in order within a group
    std::vector<double> numbers;
    std::vector<QString> players;     ///< their numbers; the first is empty
    std::vector<RecordedNeeds> needs; ///< of the counted events, and then of each Source
    Team team = Team::None;

    // `filter` covers the team. `passing` is that of each of the match's events, and then of its moments.
    void addTeam(const Filter& filter, std::span<const Passing> passing, Tally& tally) const;
    /// Adds to the tally of each identified player who took part in the chosen periods, whether or not any of their
    /// events passes.
    void addPlayers(const Filter& filter, std::span<const Passing> passing,
                    const std::function<Tally&(const PlayerKey&)>& tallyOf) const;
};

/// For the home and the away team.
std::array<TeamTerms, 2> termsOf(const MatchFacts& facts);

} // namespace rondo
