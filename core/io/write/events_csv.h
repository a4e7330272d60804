#pragma once

#include "io/text/export_marks.h"
#include "match/counted_match.h"
#include "match/event_list.h"

namespace rondo {

/// The events CSV. It has a column for each field of io/text/event_fields.h, and team_name and player_name. Those after
/// "source" are left out where no event has a value for them.
QByteArray eventsCsv(const MatchSetup& match, const EventList& events, Filtered filtered = Filtered::No);

void writeEventsCsv(const QString& path, const MatchSetup& match, const std::vector<Event>& events);

} // namespace rondo
