#pragma once

#include "match/match.h"

namespace rondo {

/// Undoes a Sportscode export of `match`, or of a colleague's copy of it. Of `tags`, which are placed on its clock,
/// those that Rondo wrote get back their type, their time without the lead, and the fields that had become labels. A
/// file that lacks Rondo's mark, as after Sportscode has saved it, is Rondo's if it repeats one of the built-in events.
void restoreExportedTags(std::vector<Event>& tags, const Match& match, bool hasExportMark);

} // namespace rondo
