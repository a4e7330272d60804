#pragma once

#include "match/counted_match.h"

namespace rondo {

/// The on-ball actions as a SPADL table (Decroos et al. 2019) with socceraction's columns and ids: a 105 x 68 m pitch
/// from its bottom left corner, the home team attacking right, and a dribble wherever the ball moves between actions.
/// Events that are no action in SPADL, such as receptions and the club's codes, have no row.
QByteArray spadlCsv(const Match& match, const EventList& events);

} // namespace rondo
