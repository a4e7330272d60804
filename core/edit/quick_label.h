#pragma once

#include "match/match.h"

namespace rondo {

struct QuickLabel {
    Event event;
    std::optional<Event> rival; ///< the same by another player, who is about as likely to be meant
};

/// The event that pressing `code` at `pressed` means. With tracking, an event on the ball snaps to the touch that
/// suits it best, and gets its player, place and what became of the ball. `speed` is the playback's, 0 while paused:
/// a watching analyst presses late.
QuickLabel quickLabel(const Match& match, const Code& code, Moment pressed, double speed);

/// A person's label of the same kind, player and instant, or null.
const Event* findSameLabel(const Match& match, const Event& event);

/// The next ball touch after (`direction` 1) or before (-1) `from`, in its period.
std::optional<Moment> neighbouringTouch(const Match& match, Moment from, int direction);

} // namespace rondo
