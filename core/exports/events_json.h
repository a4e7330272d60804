#pragma once

#include "match/counted_events.h"

namespace rondo {

/// The value of "format", the first key of the file.
constexpr const char* eventsJsonFormat = "rondo-events";
constexpr int eventsJsonVersion = 1;

/// {"format", "version", "match", "events"}, an event a line, with all that the events hold. An event's keys are
/// the columns of the events CSV; what is unknown is left out.
QByteArray eventsJson(const MatchSetup& match, const EventList& events);

} // namespace rondo
