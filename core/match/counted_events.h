#pragma once

#include "match/match.h"

namespace rondo {

/// The rule behind CountedMatch::counted, by which a pass that was labelled, provided and detected counts once.
/// All that a person made or accepted counts. Outside fully labelled stretches so do the provider's events, and the
/// detections of any type that the provider does not cover in that period, unless a confirmed event stands for them.
EventList countedEvents(const Match& match);

/// Whether two events are probably one occurrence: the same type and team, within a second, and no other player.
bool sameOccurrence(const Event& a, const Event& b);

} // namespace rondo
