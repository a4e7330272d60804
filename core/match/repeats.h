#pragma once

#include "match/event.h"

namespace rondo {

/// Takes out of `incoming` each event that repeats one of `known`, as where a match is read together with its own
/// export, or the same tags are imported twice. Returns how many that were. Neither list need be in order.
///
/// A repeat has the same source and is the sameOccurrence(), by its time now or its time before alignment. Each known
/// event stands for one repeat at most, so two quick passes by one player stay two.
std::size_t removeRepeats(std::vector<Event>& incoming, const std::vector<Event>& known);
/// The same for two files or projects. Where most of the shorter list lies at the very instants of the other, they are
/// two versions of one piece of work, and a label that was moved between them is a repeat too.
std::size_t removeRepeatsOfVersion(std::vector<Event>& incoming, const std::vector<Event>& known);

} // namespace rondo
