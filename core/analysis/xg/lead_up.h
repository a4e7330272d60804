#pragma once

#include "match/clock.h"
#include "match/geometry.h"

#include <QString>

#include <optional>

namespace rondo {

struct CountedMatch;
struct Event;

/// What the shooter's team did in the seconds before a shot, in terms that every provider and the detector share.
/// Where the other players' places are unknown, it is what tells a free chance from a crowded one.
struct LeadUp {
    /// The last pass: "pass", "high pass", "through ball", "cross", "corner", "free kick", or "no pass".
    QString supply;
    /// The team's last action: the supply, "rebound", "aerial duel", "dribble" or "ball won". Empty where there is
    /// none.
    QString lastAction;
    Point passFrom; ///< like the next, as ShotSituation::place, and unknown without a pass
    Point passTo;
    std::optional<Micros> sincePass;
    std::optional<Micros> sinceLastAction;
    bool passArrived = false; ///< it did not come by way of an opponent
    double groundGained = 0;  ///< metres towards the goal line in the last ten seconds

    bool operator==(const LeadUp&) const = default;
};

/// Nothing where no pass is recorded in the half-minute before `shot`, as in a match that has only its shots tagged.
/// It looks at nothing that is known only after the strike, such as an assist's label.
std::optional<LeadUp> leadUpOf(const CountedMatch& match, const Event& shot);

} // namespace rondo
