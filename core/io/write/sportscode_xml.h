#pragma once

#include "match/counted_match.h"

namespace rondo {

/// An instance per event on the VideoClock, from its code's lead to its lag, and a coloured row per code.
QByteArray sportscodeXml(const Match& match, const EventList& events);

} // namespace rondo
