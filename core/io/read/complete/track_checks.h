#pragma once

#include "match/match.h"

namespace rondo {

/// Takes out the ball's impossible positions, and adds to the match's warnings what is doubtful in the tracks.
/// Unless `unitIsCertain`, many players off the pitch count as a sign that the positions are not metres.
void checkTracks(Tracking& tracking, MatchSetup& match, bool unitIsCertain);

} // namespace rondo
