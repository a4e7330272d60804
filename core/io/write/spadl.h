#pragma once

#include "match/counted_match.h"

namespace rondo {

/// The actions of spadl::actionsOf() as a table that passes socceraction's schema. `unplaced`, if given, is set to the
/// number of actions that have no row because they have no place.
QByteArray spadlCsv(const Match& match, const EventList& events, int* unplaced = nullptr);

} // namespace rondo
