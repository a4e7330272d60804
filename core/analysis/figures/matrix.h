#pragma once

#include "match/counted_match.h"

#include <map>

namespace rondo {

/// What the rows or columns of a matrix tell apart. Kind is the event's type or the club's code.
enum class Axis : std::uint8_t { Kind, Player, Label, Receiver, Outcome, Team, Period };

/// Events counted by two of their properties. Rows and columns that would be empty are left out.
struct Matrix {
    struct Heading {
        QString text;
        Team team = Team::None; ///< where it names a player or a team
    };

    std::vector<Heading> rows;
    std::vector<Heading> columns;
    std::map<std::pair<int, int>, EventList> cells; ///< by row and column; only those with events

    /// Of one cell; of a whole row or column where the other is -1. An event with several labels is listed once.
    EventList eventsAt(int row, int column) const;
};

Matrix buildMatrix(const MatchSetup& match, const EventList& events, Axis rows, Axis columns);

} // namespace rondo
