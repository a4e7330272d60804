#pragma once

#include "edit/merge/their_work.h"

namespace rondo {

/// A step of merging. Gives `mine` the codes, names, clips, filters, notes and labelled stretches that only `theirs`
/// has, and changes nothing that it has itself. `myIds` has my id for each of their events. Returns a phrase for each
/// sort of thing that it added.
QStringList addTheirSetup(const TheirWork& theirs, const std::map<EventId, EventId>& myIds, MatchSetup& mine);

} // namespace rondo
