#pragma once

#include "analysis/tactics/attack.h"

namespace rondo {

/// Adds the attack's line breaks, and its receptions between and behind the lines, where the tracking shows the
/// defenders. Set plays have none.
void addLineBreaks(const Attack& attack, std::vector<Event>& moments);

/// From the events alone.
void addFinalThirdEntries(const Attack& attack, std::vector<Event>& moments);

} // namespace rondo
