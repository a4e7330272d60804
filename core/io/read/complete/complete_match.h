#pragma once

#include "io/read/reading.h"

namespace rondo {

/// Turns the gathered frames into the match's tracking, with periods, attacking directions, goalkeepers and warnings.
void completeTracking(Reading& reading);
/// Orders the events, and gives the periods that have no tracking their attacking directions.
void completeMatch(Reading& reading);

} // namespace rondo
