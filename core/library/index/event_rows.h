#pragma once

#include "analysis/figures/match_terms.h"

#include <functional>

namespace rondo {

/// All that a Filter asks of a match's events and moments, in 40 bytes for each where an Event takes 500, so that
/// millions of them stay in memory.
struct EventRows {
    enum class Kind : std::uint8_t { Counted, Uncounted, MomentInFigures, Moment };

    /// What an event is. A match has few different ones, as of the next.
    struct Action {
        std::uint32_t code;   ///< in `words`
        std::uint32_t labels; ///< in `labels`
        EventType type;
        Team team;
        Source source;
        Review review;
        Outcome outcome;
        SetPiece setPiece;
        std::uint16_t cross;
    };

    /// Where it stands in its match.
    struct Setting {
        std::uint16_t period;
        bool hasMoveStart;
        SetPiece moveStart;
        MoveEnd moveEnd;
        GameState state;
        Phase withBall;
        Phase withoutBall;
    };

    QByteArray rows;
    std::vector<Kind> kinds;     ///< of each row
    std::vector<Action> actions; ///< the rows name these and all that follow by their places
    std::vector<Setting> settings;
    std::vector<double> numbers;
    std::vector<QString> words;
    std::vector<std::vector<Label>> labels;

    EventRows() = default;
    explicit EventRows(const CountedMatch& match);
    /// Most moments, such as the sprints, are in no term, and passing() need not test them.
    void markMomentsInFigures(const TeamTerms& terms);

    /// Calls `visit` with each event, and then each moment, that Filter::apply() would give. What it gets lasts only
    /// for that call, and has no end time, note, provider's id, shot details or move.
    void forEach(const Filter& filter, const MatchSetup& match, const std::function<void(const Event&)>& visit) const;
    int count(const Filter& filter, const MatchSetup& match) const;
    /// Of each event and then each moment, for the TeamTerms that were marked.
    std::vector<Passing> passing(const Filter& filter, const MatchSetup& match) const;
};

void packFields(auto& pack, EventRows& rows) {
    // The rows themselves have a column of their own.
    pack(rows.kinds, rows.actions, rows.settings, rows.numbers, rows.words, rows.labels);
}

} // namespace rondo
