#pragma once

#include "base/progress.h"
#include "match/match.h"

namespace rondo {

/// Whether the point at `index` of `drawing` is a player who is to be followed in the video's picture: a spotlight's
/// centre or a link's end that no track moves.
bool followsPicture(const Drawing& drawing, std::size_t index);
bool hasPlayersToFollow(const Freeze& freeze);

/// `freeze`, which is in `period`, with a path as long as its `stay` for each point that followsPicture(). Following
/// starts afresh at each waypoint that was set by hand. A path ends early where its player is lost, leaves the picture,
/// or the video cuts. Throws Error where the video cannot be read.
Freeze followPlayers(const MatchSetup& match, int period, Freeze freeze, const Progress& progress = {});

} // namespace rondo
