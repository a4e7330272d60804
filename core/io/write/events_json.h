#pragma once

#include "io/text/export_marks.h"
#include "match/counted_match.h"

namespace rondo {

/// {"format", "version", "match", "events"}, an event a line, with all that the events hold. An event's keys are
/// the columns of the events CSV; what is unknown is left out.
QByteArray eventsJson(const MatchSetup& match, const EventList& events, Filtered filtered = Filtered::No);

} // namespace rondo
