#pragma once

#include "match/names.h"
#include <QStringList>
#include <map>
#include <set>

namespace rondo {

struct CountedMatch;
struct MatchSetup;

/// Seen from the team that plays the ball: within 45° of straight ahead, of straight back, or neither.
enum class Direction : std::uint8_t { Forward, Sideways, Backward };

/// A rectangle in metres, with the event's team attacking right.
struct Zone {
    Point low;
    Point high;

    bool contains(Point p) const { return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y; }
    bool operator==(const Zone&) const = default;
};

/// Chooses events. An empty set or an absent value lets everything through.
struct Filter {
    std::set<EventType> types;
    std::set<QString> codes; ///< together with `types`: an event passes by either
    std::optional<Team> team;
    std::set<PlayerKey> players;
    std::set<PlayerKey> receivers;
    std::set<int> periods;
    std::set<Outcome> outcomes;
    std::set<SetPiece> setPieces; ///< how the move began, which takes in all of its events
    std::set<Direction> directions;
    std::set<QString> labels;        ///< by text, in any group
    std::optional<double> minLength; ///< metres
    std::optional<double> maxLength;
    std::optional<Zone> zone; ///< where the event starts
    std::optional<double> minConfidence;
    std::optional<Source> source;   ///< all of this source that are not rejected; if absent, the counted events
    bool restartItself = false;     ///< `setPieces` asks how the event itself was played, not how its move began
    std::optional<int> firstMinute; ///< as MatchSetup::minuteAt() counts
    std::optional<int> lastMinute;
    std::set<GameState> states;
    std::set<MoveEnd> moveEnds; ///< Shot takes in the moves that ended in a goal
    std::set<Phase> phases;     ///< of either team at the time; this and the next need a measured match
    std::optional<double> minThreat;

    bool accepts(const Event& event, const MatchSetup& match) const;
    /// Measured moments are given only where `codes` or `source` asks for them.
    EventList apply(const CountedMatch& match) const;
    EventList apply(const CountedMatch&& match) const = delete; ///< the list would outlive its events
    /// For what is measured from tracks and has no event: whether the team, player and period are chosen.
    bool covers(const PlayerKey& player, int period) const;
    bool operator==(const Filter&) const = default;
};

using SavedFilters = std::map<QString, Filter>; ///< by the name that the user gave

std::optional<Direction> directionOf(const Event& event, const MatchSetup& match);

template <>
std::span<const Named<Direction>> allNamed();

/// What the filter asks for, a phrase per criterion, such as "Pass", "6 Baresi", "Lost". Empty where it asks nothing.
QStringList describe(const Filter& filter, const MatchSetup& match);

} // namespace rondo
