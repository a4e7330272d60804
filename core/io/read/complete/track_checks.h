#pragma once

#include "match/match.h"

namespace rondo {

/// Takes out the ball's impossible positions, and adds to the match's warnings what is doubtful in the tracks.
void checkTracks(Tracking& tracking, MatchSetup& match);

} // namespace rondo
