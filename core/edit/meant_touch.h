#pragma once

#include "detect/touch/touches.h"

namespace rondo {

/// A code's key, as an analyst pressed it.
struct KeyPress {
    EventType type = EventType::Other;
    Moment at;
    double speed = 0;    ///< of the playback; 0 while paused
    double slowness = 1; ///< how many times later than usual the key may come

    /// The touches that it can mean lie within this of `at`.
    Micros reach() const;
    /// How likely it is that the key comes `late` seconds of play after the touch that it means, up to a factor. People
    /// are more often very late than early.
    double timingOf(double late) const;
};

/// A player whom a key may mean, with the touch of theirs that suits it best.
struct MeantTouch {
    const Touch* touch = nullptr;
    double weight = 0; ///< in proportion to the chance that this player is meant
};

/// The likeliest player comes first. It weighs when the key came, what its type says of who had the ball before and
/// after, and the analyst's own labels just before. `touches` should reach several seconds beyond the press's reach.
std::vector<MeantTouch> meantTouches(const Match& match, const std::vector<Touch>& touches, const KeyPress& press);

} // namespace rondo
