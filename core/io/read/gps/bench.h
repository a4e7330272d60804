#pragma once

#include "io/read/gps/pitch_fit.h"
#include "io/read/gps/vest.h"

namespace rondo {

/// Makes a vest's places unknown while its player is out of the match: on the bench, or warming up beside the pitch.
/// That is where they keep to the lines or beyond for two minutes, while seven to eleven of their team play.
/// `span` covers the fixes of one period. Returns the vests that lost places.
std::vector<const Vest*> leaveOutBench(Vests& vests, Stretch span, const PitchFit& fit, const Pitch& pitch);

} // namespace rondo
