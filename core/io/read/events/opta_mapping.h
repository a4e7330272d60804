#pragma once

#include "io/read/reading.h"
#include <map>

namespace rondo {

/// What an F7 file leaves for the F24.
struct OptaMatch {
    QString id;
};

/// One event of an F24 or MA3 file.
struct OptaEvent {
    QString id;
    int type = 0;
    Moment at;
    PlayerKey player;
    std::optional<bool> successful;
    Point place; ///< 0 to 100, the player's team attacking right
    std::map<int, QString> qualifiers;

    bool has(int qualifier) const { return qualifiers.contains(qualifier); }
    QString text(int qualifier) const { return has(qualifier) ? qualifiers.at(qualifier) : QString(); }
    /// NaN where there is none.
    double number(int qualifier) const;
};

/// From an event's `outcome`, which is 1, 0 or empty.
std::optional<bool> optaSuccess(const QString& outcome);

/// Adds what `given` holds to `events`, each team attacking right. Opta records a ball out of play for both teams, and
/// a substitution as two events; each becomes one.
void addOptaEvent(const OptaEvent& given, const Reading& reading, std::vector<Event>& events);

} // namespace rondo
