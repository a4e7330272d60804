#pragma once

#include "match/match.h"

#include <functional>

namespace rondo {

// Puts what a match holds on another clock, as when a kick-off is marked anew or a colleague's clock differs.

/// Returns where a moment of the old clock lies on the new one.
using Retime = std::function<Moment(Moment)>;

/// It keeps its length.
void moveEvent(Event& event, Moment start);
/// It keeps its length, and its freezes their frames. A slide has no time, and stays as it is.
void moveClip(Clip& clip, Moment start);
/// Moves the events, the clips, and the labelled and excluded stretches, each by its start. The events may then be out
/// of order.
void retimeWork(Match& match, const Retime& retime);

} // namespace rondo
